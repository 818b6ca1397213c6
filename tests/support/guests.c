#include "support/guests.h"

#include <check.h>
#include <string.h>

void guests_give_name(Pty *pty, const char *name)
{
    pty_wait_text(pty, "What shall we call you?");
    pty_send(pty, "\025");
    pty_send(pty, name);
    pty_send(pty, PTY_ENTER);
}

Card guests_card(const char *name)
{
    Board board = {0};

    board_read(&board);

    const Card *found = board_find(&board, name);
    Card card = found ? *found : (Card){.slot = -1};
    board_free(&board);
    return card;
}

void guests_set_out(Pty *pty, const char *name)
{
    pty_wait_text(pty, "Staff");
    pty_send(pty, PTY_RIGHT);
    PTY_WAIT(pty, guests_card(name).tick > 0);
}

int guests_paused_tick(Pty *pty, const char *name)
{
    pty_wait_text(pty, "Paused");
    PTY_WAIT(pty, guests_card(name).state == CARD_PAUSED);
    return guests_card(name).tick;
}

void guests_expect_end(Pty *pty, int status, const char *text)
{
    int ended_with = pty_wait_exit(pty);

    ck_assert_msg(ended_with == status && strstr(pty->output.data, text),
                  "wanted status %d and '%s', not %d and:\n%.2000s", status, text, ended_with,
                  pty_screen(pty));
    pty_free(pty);
}
