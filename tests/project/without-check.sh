#!/bin/sh
# Stands in for all the tests when configure did not find Check.
echo "The tests need Check (Debian: check). Install it and run ./configure again." >&9
exit 1
