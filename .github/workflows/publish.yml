# Tests every push. Main goes to GitHub Pages, and a tag such as v1.2.0 becomes a release.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check the tag against the version
        if: startsWith(github.ref, 'refs/tags/v')
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      # The runner has Rust, Chrome and Firefox.
      - run: sudo apt-get update && sudo apt-get install -y golly hugo webkit2gtk-driver orca xvfb xauth dbus-x11 xdotool at-spi2-core openbox
      - run: .ci/run
        env:
          VIDA_BASE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
      - run: mkdir release && cp dist/vida.js release && npm pack --pack-destination release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
