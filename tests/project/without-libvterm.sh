#!/bin/sh
# Stands in for tests/terminal when configure did not find libvterm. CI may not skip them.
echo "The terminal tests need libvterm (Debian: libvterm-dev)." >&9
[ -z "${CI-}" ] || exit 1
exit 77
