#!/bin/bash
# Gradescope runs this once, to build the container.
set -euo pipefail

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install --yes --no-install-recommends \
  gcc g++ libc6-dev openjdk-17-jdk-headless python3 @PACKAGES@
