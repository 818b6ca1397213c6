/*
 * `wolfwood check` as a user runs it, from a usual map to the limits and past them: the least
 * processor time of several runs, and the peak memory. Arguments: the program, then any more maps.
 */
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/geometry.h"
#include "base/rng.h"

enum { RUNS = 7, MEMORY_CAP_BYTES = 256 << 20 };

typedef struct Case {
    const char *name;
    int width, height;
    const char *head, *wall, *ground;
} Case;

static const Case cases[] = {
    {"usual, 39x21", 39, 21, "", "w", "."},
    {"ten times, 123x67", 123, 67, "", "w", "."},
    {"bare walls, 1024x1024", 1024, 1024, "", "#", " "},
    {"all shards, 1024x1024", 1024, 1024, "", "w", "."},
    {"bare walls, 2048x2048", 2048, 2048, "", "#", " "},
    {"all shards, 2048x2048", 2048, 2048, "", "w", "."},
    {"unknown characters, 4096x1024", 4096, 1024, "", "w", "x"},
    {"a legend in Chinese, 2048x2048", 2048, 2048, "legend: 木=wall 口=shard\n", "木", "口"},
    {"past the limit, 4096x4096", 4096, 4096, "", "w", "."},
};

static void write_map(FILE *file, const Case *map)
{
    Rng rng = rng_new(1, RNG_FOREST, 0);

    fputs(map->head, file);
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            bool is_border = x % (map->width - 1) == 0 || y % (map->height - 1) == 0;
            fputs(is_border || rng_percent(&rng, 25) ? map->wall : map->ground, file);
        }
        fputc('\n', file);
    }
}

static int run_check(const char *program, const char *path, struct rusage *usage)
{
    pid_t child = fork();
    int status = 0;

    if (child == 0) {
        int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        setrlimit(RLIMIT_AS, &(struct rlimit){MEMORY_CAP_BYTES, MEMORY_CAP_BYTES});
        execl(program, program, "check", path, (char *)NULL);
        _exit(127);
    }
    if (child < 0 || wait4(child, &status, 0, usage) < 0 || !WIFEXITED(status) ||
        WEXITSTATUS(status) > 1) {
        fprintf(stderr, "%s failed on %s\n", program, path);
        exit(EXIT_FAILURE);
    }
    return WEXITSTATUS(status);
}

static long microseconds(struct timeval time)
{
    return time.tv_sec * 1000000L + time.tv_usec;
}

static void measure(const char *program, const char *name, const char *path)
{
    struct rusage usage;
    long least = -1;
    int status = 0;

    for (int run = 0; run < RUNS; run++) {
        status = run_check(program, path, &usage);
        long used = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
        least = least < 0 || used < least ? used : least;
    }
    printf("%8.1f ms %7.1f MiB  %-8s %s\n", (double)least / 1000, (double)usage.ru_maxrss / 1024,
           status ? "refused" : "ok", name);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: check_bench WOLFWOOD [MAP...]\n", stderr);
        return EXIT_FAILURE;
    }
    puts("wolfwood check, under a 256 MiB cap: processor time and peak memory");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char path[] = "/tmp/wolfwood-bench-XXXXXX";
        int descriptor = mkstemp(path);
        FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");

        if (!file) {
            perror(path);
            return EXIT_FAILURE;
        }
        write_map(file, &cases[i]);
        fclose(file);
        measure(argv[1], cases[i].name, path);
        unlink(path);
    }
    measure(argv[1], "endless, /dev/zero", "/dev/zero");
    for (int i = 2; i < argc; i++)
        measure(argv[1], argv[i], argv[i]);
    return EXIT_SUCCESS;
}
