# WW_WARNINGS(FLAG...): add each flag that the compiler knows to WARN_CFLAGS.
AC_DEFUN([WW_WARNINGS], [
  ww_saved_cflags=$CFLAGS
  for ww_flag in $1; do
    CFLAGS="$ww_saved_cflags -Werror $ww_flag"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([[int main(void) { return 0; }]])],
      [WARN_CFLAGS="$WARN_CFLAGS $ww_flag"])
  done
  CFLAGS=$ww_saved_cflags
])

# WW_CURSES: find wide curses. macOS has it in plain -lncurses, and OpenBSD has no .pc file.
AC_DEFUN([WW_CURSES], [
  PKG_CHECK_MODULES([CURSES], [ncursesw], [], [
    AC_SEARCH_LIBS([wadd_wch], [ncursesw ncurses curses], [],
      [AC_MSG_ERROR([ncursesw is needed (Debian: libncurses-dev)])])
  ])
])
