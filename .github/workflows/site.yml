name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: scripts/build-web
      - run: cd dist && zip -qr ../four-in-a-row-site.zip .
      - uses: actions/upload-artifact@v7
        with:
          name: package-site
          path: four-in-a-row-site.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    # By default Pages takes deployments only from the main branch.
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
