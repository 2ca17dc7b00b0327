"""Life as a student might write it, with the slip that the first argument names."""
import copy
import sys

slip = sys.argv[1]
grid = [[int(mark) for mark in line] for line in sys.stdin.read().split()]
rows, columns = len(grid), len(grid[0])


def neighbours(grid, y, x):
    count = 0
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            if (dy, dx) == (0, 0) and slip != "counts-itself":
                continue
            if slip == "one-way-wrap":
                try:
                    count += grid[y + dy][x + dx]
                except IndexError:
                    pass
            else:
                count += grid[(y + dy) % rows][(x + dx) % columns]
    return count


for generation in range(5):
    print(f"Generación {generation}:")
    print(grid)
    new = grid[:] if slip == "in-place" else copy.deepcopy(grid)
    margin = 1 if slip == "frozen-border" else 0
    for y in range(margin, rows - margin):
        for x in range(margin, columns - margin):
            count = neighbours(grid, y, x)
            stays = grid[y][x] and count == 2 and slip != "other-rule"
            new[y][x] = int(count == 3 or stays)
    grid = new
