AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests $(CURSES_CFLAGS) \
	$(SQLITE_CFLAGS) $(INIH_CFLAGS) $(ZLIB_CFLAGS) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
AM_CFLAGS = -std=c11 $(WARN_CFLAGS)
ARFLAGS = cr
game_libs = libwolfwood.a $(CURSES_LIBS) $(SQLITE_LIBS) $(INIH_LIBS) $(ZLIB_LIBS)

bin_PROGRAMS = wolfwood
wolfwood_SOURCES = src/cli/main.c
wolfwood_LDADD = $(game_libs)

noinst_LIBRARIES = libwolfwood.a
libwolfwood_a_SOURCES =
nodist_libwolfwood_a_SOURCES =

# A test is one file and one program. tests/support/main.c runs its suite.
tests_libsupport_a_SOURCES = tests/support/main.c tests/support/suite.h \
	tests/support/scratch.c tests/support/scratch.h
LDADD = tests/libsupport.a $(game_libs) $(CHECK_LIBS) $(VTERM_LIBS)
if HAVE_CHECK
check_LIBRARIES = tests/libsupport.a
check_PROGRAMS = $(unit_tests)
TESTS = $(unit_tests) $(script_tests)
if HAVE_VTERM
check_PROGRAMS += $(terminal_tests) $(terminal_helpers)
TESTS += $(terminal_tests)
else
TESTS += tests/project/without-libvterm.sh
endif
else
TESTS = tests/project/without-check.sh
endif
AM_TESTS_ENVIRONMENT = WOLFWOOD='$(abs_builddir)/wolfwood' SRCDIR='$(abs_srcdir)'; \
	export WOLFWOOD SRCDIR;
AM_TESTS_FD_REDIRECT = 9>&2
unit_tests =
terminal_tests =
terminal_helpers =
script_tests =

EXTRA_PROGRAMS =
EXTRA_DIST = README.md $(script_tests) tests/project/without-check.sh \
	tests/project/without-libvterm.sh
CLEANFILES = $(EXTRA_PROGRAMS)
dist_man_MANS =

include mk/game.am
include mk/grid.am
include mk/maps.am
include mk/view.am
include mk/store.am
include mk/term.am
include mk/screens.am
include mk/host.am

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = completions/_wolfwood
EXTRA_DIST += completions/wolfwood.bash

# Bash loads a completion by the name of its command.
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(bashcompletiondir)'
	$(INSTALL_DATA) $(srcdir)/completions/wolfwood.bash '$(DESTDIR)$(bashcompletiondir)/wolfwood'

uninstall-local:
	rm -f '$(DESTDIR)$(bashcompletiondir)/wolfwood'

EXTRA_DIST += bootstrap build-aux/variant docs/terminals.md tests/bench/ptyprobe.py tests/fuzz
.PHONY: bench coverage fuzz fuzzer

# One at a time, whatever -j says, so that none disturbs another.
benchmarks = bench-grid bench-game bench-view bench-maps bench-store
bench: wolfwood$(EXEEXT)
	python3 $(srcdir)/tests/bench/ptyprobe.py
	for benchmark in $(benchmarks); do $(MAKE) $(AM_MAKEFLAGS) $$benchmark || exit; done

coverage:
	+$(srcdir)/build-aux/variant coverage CC=gcc CFLAGS='-O0 -g --coverage -fprofile-update=atomic'
	$(MAKE) $(AM_MAKEFLAGS) -C build/coverage check
	cd build/coverage && gcovr --filter src/ --csv lines.csv --html-details lines.html src
	@$(AWK) -F, 'NR > 1 { split($$1, path, "/"); all[path[2]] += $$2; run[path[2]] += $$3 } \
	    END { for (f in all) printf "%-8s %5.1f%% of %d lines\n", f, 100 * run[f] / all[f], all[f] }' \
	    build/coverage/lines.csv | sort

FUZZ_SECONDS = 60
fuzz:
	+$(srcdir)/tests/fuzz/run $(FUZZ_SECONDS) $(FUZZERS)

# For tests/fuzz/run, in its own build.
fuzzer: libwolfwood.a tests/libsupport.a
	$(COMPILE) -fsanitize=fuzzer -o $(FUZZER) $(FUZZER).c $(LDADD) $(LIBS)

distclean-local:
	rm -rf build
