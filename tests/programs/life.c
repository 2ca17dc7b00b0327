/* Life as a student might write it, with the slip that the first argument names. */
#include <stdio.h>
#include <string.h>

static char grid[32][33], next[32][33];
static int rows, columns;
static const char *slip;

static int has(const char *name) { return strcmp(slip, name) == 0; }

static int is_alive(int y, int x) {
  if (has("one-way-wrap")) x %= columns;
  return y >= 0 && y < rows && x >= 0 && x < columns && grid[y][x] == '1';
}

static void border(void) {
  putchar('+');
  for (int x = 0; x < 2 * columns; x++) putchar('-');
  puts("+\r");
}

int main(int count, char **arguments) {
  slip = arguments[count - 1];
  while (scanf("%32s", grid[rows]) == 1) rows++;
  columns = strlen(grid[0]);
  for (int generation = 0; generation < 5; generation++) {
    printf("\033[2J\033[H");
    border();
    for (int y = 0; y < rows; y++) {
      putchar('|');
      for (int x = 0; x < columns; x++) printf(is_alive(y, x) ? "\033[32m*\033[0m " : "  ");
      puts("|\r");
    }
    border();
    memcpy(next, grid, sizeof grid);
    int margin = has("frozen-border");
    for (int y = margin; y < rows - margin; y++)
      for (int x = margin; x < columns - margin; x++) {
        int sum = has("counts-itself") ? 0 : -is_alive(y, x);
        for (int at = 0; at < 9; at++) sum += is_alive(y + at / 3 - 1, x + at % 3 - 1);
        next[y][x] = sum == 3 || (sum == 2 && is_alive(y, x) && !has("other-rule")) ? '1' : '0';
        if (has("in-place")) grid[y][x] = next[y][x];
      }
    memcpy(grid, next, sizeof grid);
  }
}
