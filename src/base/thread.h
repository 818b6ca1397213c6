/* Threads that work in the background of the game's loop. */
#ifndef WOLFWOOD_BASE_THREAD_H
#define WOLFWOOD_BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* The thread starts with every signal blocked, so that they all reach the loop. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

#endif
