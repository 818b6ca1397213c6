/* Files for one test. They live in a folder that goes when the test program ends. */
#ifndef WOLFWOOD_TESTS_SCRATCH_H
#define WOLFWOOD_TESTS_SCRATCH_H

typedef struct ScratchPath {
    char text[512];
} ScratchPath;

/* For main(): make the folder above all the others, and remove it with everything in it. */
void scratch_begin(void);
void scratch_end(void);

/* A new, empty folder. */
ScratchPath scratch_folder(void);

/* Write a file, and any folders that its name needs, inside `folder`. */
ScratchPath scratch_write(const char *folder, const char *name, const char *text);

#endif
