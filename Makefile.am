AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests $(CURSES_CFLAGS) \
	$(SQLITE_CFLAGS) $(INIH_CFLAGS) $(ZLIB_CFLAGS) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
AM_CFLAGS = -std=c11 $(WARN_CFLAGS)
ARFLAGS = cr
game_libs = libwolfwood.a $(CURSES_LIBS) $(SQLITE_LIBS) $(INIH_LIBS) $(ZLIB_LIBS)

## The game. All but main() is a library, which the tests link too.

bin_PROGRAMS = wolfwood
wolfwood_SOURCES = src/cli/main.c
wolfwood_LDADD = $(game_libs)

noinst_LIBRARIES = libwolfwood.a
nodist_libwolfwood_a_SOURCES = src/map/shipped.gen.c

libwolfwood_a_SOURCES = \
	src/base/buffer.c src/base/buffer.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/geometry.c src/base/geometry.h \
	src/base/keycode.c src/base/keycode.h \
	src/base/memory.c src/base/memory.h \
	src/base/rng.c src/base/rng.h \
	src/base/text.c src/base/text.h \
	src/base/thread.c src/base/thread.h \
	src/base/words.c src/base/words.h

libwolfwood_a_SOURCES += \
	src/content/actors.c src/content/actors.h \
	src/content/charms.c src/content/charms.h \
	src/content/depths.c src/content/depths.h \
	src/content/powers.c src/content/powers.h \
	src/content/ticks.h \
	src/content/tiles.c src/content/tiles.h

libwolfwood_a_SOURCES += \
	src/map/amend.c src/map/amend.h \
	src/map/checker.c src/map/checker.h \
	src/map/draft.c src/map/draft.h \
	src/map/field.c src/map/field.h \
	src/map/findings.c src/map/findings.h \
	src/map/generate.c src/map/generate.h \
	src/map/generate_fen.c \
	src/map/generate_oldwood.c \
	src/map/generate_pines.c \
	src/map/generate_plant.c \
	src/map/generate_plot.c src/map/generate_plot.h \
	src/map/generate_shards.c \
	src/map/generate_stock.c \
	src/map/glyph.c src/map/glyph.h \
	src/map/grid.c src/map/grid.h \
	src/map/header.c src/map/header.h \
	src/map/legend.c src/map/legend.h \
	src/map/lines.c src/map/lines.h \
	src/map/load.c src/map/load.h \
	src/map/map.c src/map/map.h \
	src/map/movingai.c src/map/movingai.h \
	src/map/prose.c src/map/prose.h \
	src/map/reader.c src/map/reader.h \
	src/map/report.c src/map/report.h \
	src/map/rows.c src/map/rows.h \
	src/map/sheet.c src/map/sheet.h \
	src/map/shelf.c src/map/shelf.h \
	src/map/shipped.h \
	src/map/sight.c src/map/sight.h \
	src/map/supply.c src/map/supply.h \
	src/map/walls.c src/map/walls.h \
	src/map/writer.c src/map/writer.h

libwolfwood_a_SOURCES += \
	src/editor/document.c src/editor/document.h \
	src/editor/paint.c src/editor/paint.h \
	src/editor/rescue.c src/editor/rescue.h \
	src/editor/sketch.c src/editor/sketch.h

libwolfwood_a_SOURCES += \
	src/game/body.c src/game/body.h \
	src/game/brain.h \
	src/game/chase.c src/game/chase.h \
	src/game/combat.c src/game/combat.h \
	src/game/command.h \
	src/game/event.c src/game/event.h \
	src/game/game.c src/game/game.h \
	src/game/hero.c src/game/hero.h \
	src/game/hint.c src/game/hint.h \
	src/game/items.c src/game/items.h \
	src/game/level.c src/game/level.h \
	src/game/move.c src/game/move.h \
	src/game/pack.c src/game/pack.h \
	src/game/pilot.c src/game/pilot.h \
	src/game/power.c src/game/power.h \
	src/game/report.c src/game/report.h \
	src/game/restore.c \
	src/game/roam.c src/game/roam.h \
	src/game/senses.c src/game/senses.h \
	src/game/stage.c src/game/stage.h \
	src/game/travel.c src/game/travel.h \
	src/game/wolf.c src/game/wolf.h \
	src/game/world.c src/game/world.h

libwolfwood_a_SOURCES += \
	src/view/art.c src/view/art.h \
	src/view/box.c src/view/box.h \
	src/view/brush.c src/view/brush.h \
	src/view/buttons.c src/view/buttons.h \
	src/view/camera.c src/view/camera.h \
	src/view/canvas.c src/view/canvas.h \
	src/view/crowd.c src/view/crowd.h \
	src/view/cues.c src/view/cues.h \
	src/view/effects.c src/view/effects.h \
	src/view/figures.c src/view/figures.h \
	src/view/guide.c src/view/guide.h \
	src/view/layout.c src/view/layout.h \
	src/view/overview.c src/view/overview.h \
	src/view/painter.c src/view/painter.h \
	src/view/panel.c src/view/panel.h \
	src/view/scene.c src/view/scene.h \
	src/view/skyline.c src/view/skyline.h \
	src/view/sprite.c src/view/sprite.h \
	src/view/status.c src/view/status.h \
	src/view/terrain.c src/view/terrain.h \
	src/view/theme.c src/view/theme.h \
	src/view/view.c src/view/view.h \
	src/view/vista.c src/view/vista.h \
	src/view/walk.c src/view/walk.h \
	src/view/wording.c src/view/wording.h

libwolfwood_a_SOURCES += \
	src/bot/autoplay.c src/bot/autoplay.h \
	src/bot/bot.c src/bot/bot.h \
	src/bot/course.c src/bot/course.h \
	src/bot/evade.c src/bot/evade.h \
	src/bot/lookout.c src/bot/lookout.h \
	src/bot/script.c src/bot/script.h \
	src/bot/trial.c src/bot/trial.h

libwolfwood_a_SOURCES += \
	src/store/bindings.c src/store/bindings.h \
	src/store/board.c src/store/board.h \
	src/store/bounds.h \
	src/store/config.c src/store/config.h \
	src/store/database.c src/store/database.h \
	src/store/export.c src/store/export.h \
	src/store/feed.c src/store/feed.h \
	src/store/ground.c src/store/ground.h \
	src/store/journal.c src/store/journal.h \
	src/store/lease.c src/store/lease.h \
	src/store/quota.c src/store/quota.h \
	src/store/replay.c src/store/replay.h \
	src/store/run.c src/store/run.h \
	src/store/runs.c src/store/runs.h \
	src/store/schema.c src/store/schema.h \
	src/store/scribe.c src/store/scribe.h \
	src/store/settings.c src/store/settings.h \
	src/store/shape.c src/store/shape.h \
	src/store/slot.c src/store/slot.h \
	src/store/snapshot.c src/store/snapshot.h \
	src/store/store.c src/store/store.h \
	src/store/stream.c src/store/stream.h \
	src/store/tap.c src/store/tap.h \
	src/store/transaction.c src/store/transaction.h \
	src/store/wire.c src/store/wire.h

libwolfwood_a_SOURCES += \
	src/term/clock.c src/term/clock.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/gauge.c src/term/gauge.h \
	src/term/input.h \
	src/term/link.c src/term/link.h \
	src/term/piece.c src/term/piece.h \
	src/term/sequence.c src/term/sequence.h \
	src/term/signals.c src/term/signals.h \
	src/term/spool.c src/term/spool.h \
	src/term/squeeze.c src/term/squeeze.h \
	src/term/term.c src/term/term.h \
	src/term/tty.c src/term/tty.h

libwolfwood_a_SOURCES += \
	src/screens/app.c src/screens/app.h \
	src/screens/broadcast.c src/screens/broadcast.h \
	src/screens/closing.c src/screens/closing.h \
	src/screens/dialog.c src/screens/dialog.h \
	src/screens/editor.c src/screens/editor.h \
	src/screens/editor_commands.c \
	src/screens/editor_draw.c \
	src/screens/editor_file.c \
	src/screens/editor_input.c \
	src/screens/help.c src/screens/help.h \
	src/screens/interlude.c src/screens/interlude.h \
	src/screens/keys.c src/screens/keys.h \
	src/screens/lessons.c src/screens/lessons.h \
	src/screens/lobby.c src/screens/lobby.h \
	src/screens/maps.c src/screens/maps.h \
	src/screens/menu.c src/screens/menu.h \
	src/screens/options.c src/screens/options.h \
	src/screens/pace.c src/screens/pace.h \
	src/screens/page.c src/screens/page.h \
	src/screens/pause.c src/screens/pause.h \
	src/screens/play.c src/screens/play.h \
	src/screens/replay_screen.c src/screens/replay_screen.h \
	src/screens/saves.c src/screens/saves.h \
	src/screens/score_table.c src/screens/score_table.h \
	src/screens/scores.c src/screens/scores.h \
	src/screens/session.c src/screens/session.h \
	src/screens/session_draw.c \
	src/screens/session_run.c \
	src/screens/spectate.c src/screens/spectate.h \
	src/screens/story.c src/screens/story.h \
	src/screens/textline.c src/screens/textline.h \
	src/screens/tips.c src/screens/tips.h \
	src/screens/title.c src/screens/title.h \
	src/screens/tutorial.c src/screens/tutorial.h \
	src/screens/welcome.c src/screens/welcome.h

libwolfwood_a_SOURCES += \
	src/cli/check.c \
	src/cli/cli.c src/cli/cli.h \
	src/cli/edit.c \
	src/cli/generate.c \
	src/cli/guest.c src/cli/guest.h \
	src/cli/host.c \
	src/cli/play.c \
	src/cli/replay.c \
	src/cli/route.c \
	src/cli/scores.c src/cli/scores.h \
	src/cli/sim.c \
	src/cli/watch.c

# From easy to cruel. They are compiled in, and installed as examples.
shipped_maps = maps/glade maps/classic maps/fords maps/barrier maps/lullaby maps/choir \
	maps/brambles maps/harvest maps/breadcrumbs maps/throne

src/map/shipped.gen.c: build-aux/embed-maps.awk $(shipped_maps) Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && \
	(cd $(srcdir) && $(AWK) -f build-aux/embed-maps.awk $(shipped_maps)) >$@.tmp && mv $@.tmp $@

## What is installed beside it.

mapsdir = $(pkgdatadir)/maps
bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions

dist_maps_DATA = $(shipped_maps)
dist_man_MANS = man/wolfwood.6 man/wolfwood-map.5
dist_pkgdata_SCRIPTS = hosting/trial
dist_zshcompletion_DATA = completions/_wolfwood

# Bash loads a completion by the name of its command. The program's path goes into sshd.conf only
# now, since `make install prefix=...` may change it.
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(bashcompletiondir)' '$(DESTDIR)$(pkgdatadir)'
	$(INSTALL_DATA) $(srcdir)/completions/wolfwood.bash '$(DESTDIR)$(bashcompletiondir)/wolfwood'
	sed 's|/usr/local/bin|$(bindir)|' $(srcdir)/hosting/sshd.conf \
		>'$(DESTDIR)$(pkgdatadir)/sshd.conf'
	chmod 644 '$(DESTDIR)$(pkgdatadir)/sshd.conf'

uninstall-local:
	rm -f '$(DESTDIR)$(bashcompletiondir)/wolfwood' '$(DESTDIR)$(pkgdatadir)/sshd.conf'

trial: wolfwood$(EXEEXT)
	@WOLFWOOD=./wolfwood $(srcdir)/hosting/trial $(PORT)

## Tests. Each is one file and one program, and tests/support/main.c runs its suite.

unit_tests = \
	tests/base/base_test tests/base/keycode_test \
	tests/bot/bot_test tests/bot/script_test \
	tests/cli/guest_test \
	tests/editor/document_test tests/editor/paint_test \
	tests/game/body_test tests/game/charm_test tests/game/hunt_test tests/game/movement_test \
	tests/game/power_test tests/game/property_test tests/game/run_test \
	tests/map/checker_test tests/map/field_test tests/map/generate_test tests/map/grid_test \
	tests/map/reader_test tests/map/shelf_test tests/map/sight_test tests/map/supply_test \
	tests/map/winnable_test tests/map/writer_test \
	tests/screens/manual_test tests/screens/pace_test tests/screens/tips_test \
	tests/store/fault_test tests/store/feed_test tests/store/fixture_test \
	tests/store/process_test tests/store/replay_test tests/store/runs_test \
	tests/store/settings_test tests/store/snapshot_test tests/store/stream_test \
	tests/term/decoder_test tests/term/link_test tests/term/piece_test tests/term/spool_test \
	tests/term/squeeze_test \
	tests/view/camera_test tests/view/canvas_test tests/view/scene_test \
	tests/view/skyline_test tests/view/theme_test tests/view/view_test

terminal_tests = \
	tests/terminal/completion_test tests/terminal/editor_test tests/terminal/host_test \
	tests/terminal/looks_test tests/terminal/menus_test tests/terminal/mishaps_test \
	tests/terminal/play_test tests/terminal/slow_test tests/terminal/ssh_test \
	tests/terminal/store_test tests/terminal/term_test

script_tests = \
	tests/cli/check_test.sh tests/cli/route_test.sh tests/cli/sim_test.sh \
	tests/project/layers_test.sh

tests_libsupport_a_SOURCES = \
	tests/game/arena.c tests/game/arena.h \
	tests/support/cable.c tests/support/cable.h \
	tests/support/grids.c tests/support/grids.h \
	tests/support/holds.h \
	tests/support/main.c \
	tests/support/map_same.h \
	tests/support/map_text.c tests/support/map_text.h \
	tests/support/pattern.c tests/support/pattern.h \
	tests/support/rover.c tests/support/rover.h \
	tests/support/scratch.c tests/support/scratch.h \
	tests/support/suite.h \
	tests/view/easel.c tests/view/easel.h

LDADD = tests/libsupport.a $(game_libs) $(CHECK_LIBS) $(VTERM_LIBS)
AM_TESTS_ENVIRONMENT = WOLFWOOD='$(abs_builddir)/wolfwood' SRCDIR='$(abs_srcdir)'; \
	export WOLFWOOD SRCDIR;
AM_TESTS_FD_REDIRECT = 9>&2

if HAVE_CHECK
check_LIBRARIES = tests/libsupport.a
check_PROGRAMS = $(unit_tests)
TESTS = $(unit_tests) $(script_tests)
if HAVE_VTERM
tests_libsupport_a_SOURCES += \
	tests/support/emulator.c tests/support/emulator.h \
	tests/support/guests.c tests/support/guests.h \
	tests/support/job.c tests/support/job.h \
	tests/support/player.c tests/support/player.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/tour.c tests/support/tour.h
check_PROGRAMS += $(terminal_tests) tests/terminal/mirror
TESTS += $(terminal_tests)
else
TESTS += tests/project/without-libvterm.sh
endif
else
TESTS = tests/project/without-check.sh
endif

## Checks too long for `make check`. docs/architecture.md lists them.

FUZZ_SECONDS = 60
LOAD_GAMES = 200
LOAD_SECONDS = 60

check-forests: tests/map/generate_test$(EXEEXT)
	FORESTS=10000 CK_FORK=no tests/map/generate_test

check-kills: tests/store/process_test$(EXEEXT)
	WOLFWOOD_KILLS=200 tests/store/process_test

balance: tests/bench/balance_bench$(EXEEXT)
	tests/bench/balance_bench $(SEEDS)

load-test: wolfwood$(EXEEXT) tests/bench/load_bench$(EXEEXT)
	tests/bench/load_bench ./wolfwood $(LOAD_GAMES) $(LOAD_SECONDS)

coverage:
	+$(srcdir)/build-aux/variant coverage CC=gcc CFLAGS='-O0 -g --coverage -fprofile-update=atomic'
	$(MAKE) $(AM_MAKEFLAGS) -C build/coverage check
	cd build/coverage && gcovr --filter src/ --csv lines.csv --html-details lines.html src
	@$(AWK) -F, 'NR > 1 { split($$1, path, "/"); all[path[2]] += $$2; run[path[2]] += $$3 } \
	    END { for (f in all) printf "%-8s %5.1f%% of %d lines\n", f, 100 * run[f] / all[f], all[f] }' \
	    build/coverage/lines.csv | sort

fuzz:
	+$(srcdir)/tests/fuzz/run $(FUZZ_SECONDS) $(FUZZERS)

# For tests/fuzz/run, in its own build.
fuzzer: libwolfwood.a tests/libsupport.a
	$(COMPILE) -fsanitize=fuzzer -o $(FUZZER) $(FUZZER).c $(LDADD) $(LIBS)

## Benchmarks. MAPS names more map files to time.

EXTRA_PROGRAMS = \
	tests/bench/balance_bench tests/bench/check_bench tests/bench/grid_bench \
	tests/bench/load_bench tests/bench/making_bench tests/bench/sim_bench \
	tests/bench/store_bench tests/bench/tick_bench tests/bench/view_bench

tests_bench_balance_bench_LDADD = $(game_libs)
tests_bench_check_bench_LDADD = $(game_libs)
tests_bench_grid_bench_LDADD = $(game_libs) -ltcod -lm
tests_bench_load_bench_LDADD = $(game_libs)
tests_bench_making_bench_LDADD = $(game_libs)
tests_bench_sim_bench_LDADD = $(game_libs)
tests_bench_tick_bench_LDADD = $(game_libs)
tests_bench_view_bench_LDADD = $(game_libs)
tests_bench_grid_bench_SOURCES = tests/bench/grid_bench.c tests/support/grids.c
tests_bench_view_bench_SOURCES = tests/bench/view_bench.c tests/view/easel.c

# One at a time, whatever -j says, so that none disturbs another.
benchmarks = bench-play bench-grid bench-game bench-view bench-maps bench-store
bench:
	for benchmark in $(benchmarks); do $(MAKE) $(AM_MAKEFLAGS) $$benchmark || exit; done

bench-play: wolfwood$(EXEEXT)
	python3 $(srcdir)/tests/bench/ptyprobe.py
	python3 -B $(srcdir)/tests/bench/depths.py

bench-grid: tests/bench/grid_bench$(EXEEXT) tests/bench/making_bench$(EXEEXT)
	tests/bench/grid_bench $(MAPS)
	tests/bench/making_bench

bench-game: tests/bench/tick_bench$(EXEEXT) tests/bench/sim_bench$(EXEEXT)
	tests/bench/tick_bench
	tests/bench/sim_bench

bench-view: tests/bench/view_bench$(EXEEXT)
	tests/bench/view_bench

bench-maps: wolfwood$(EXEEXT) tests/bench/check_bench$(EXEEXT)
	tests/bench/check_bench ./wolfwood $(MAPS)

bench-store: tests/bench/store_bench$(EXEEXT)
	tests/bench/store_bench

## Housekeeping.

.PHONY: trial check-forests check-kills balance load-test coverage fuzz fuzzer bench $(benchmarks)

EXTRA_DIST = README.md bootstrap docs \
	build-aux/embed-maps.awk build-aux/variant completions/wolfwood.bash hosting/sshd.conf \
	$(script_tests) tests/project/without-check.sh tests/project/without-libvterm.sh \
	tests/bench/depths.py tests/bench/ptyprobe.py tests/bench/stopwatch.h \
	tests/cli/golden tests/fuzz tests/store/fixtures

CLEANFILES = $(EXTRA_PROGRAMS) src/map/shipped.gen.c

distclean-local:
	rm -rf build
