/* wolfwood route: the steps between two cells, as wolves and clicks count them. */
#include <stdio.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "map/field.h"
#include "map/load.h"

enum { OPTION_DRAW, OPTION_LEGEND };

static const CliOption options[] = {
    [OPTION_DRAW] = {"draw", NULL, "also print the map, with the route as 'o' from 'A' to 'B'"},
    [OPTION_LEGEND] = {"legend", "WORDS", "give characters a meaning, as in 'A=sam 1=wolf'"},
    {0},
};

static void draw(const Grid *grid, Field *field, Point from, Point to)
{
    char *marks = memory_new(grid_slots(grid), 1);
    Point cell = from;

    for (Dir dir = DIR_NONE; (dir = field_downhill(field, cell, dir, FIELD_FAR)) != DIR_NONE;) {
        cell = field_best_exit(field, cell, dir, FIELD_FAR);
        marks[grid_index(grid, cell)] = 'o';
    }
    marks[grid_index(grid, from)] = 'A';
    marks[grid_index(grid, to)] = 'B';

    for (int y = 0; y < grid->height; y++) {
        char *row = &marks[grid_index(grid, (Point){0, y})]; /* the rim ends it */
        for (int x = 0; x < grid->width; x++)
            if (!row[x])
                row[x] = tile_specs[grid_at(grid, (Point){x, y})].symbol;
        puts(row);
    }
    free(marks);
}

static int route(const char *path, const Grid *grid, const Point ends[2], bool drawn)
{
    for (int i = 0; i < 2; i++) {
        if (!grid_has(grid, ends[i]))
            return cli_fail("%s: no route: %d,%d is off the map, whose cells are 0,0 to %d,%d",
                            path, ends[i].x, ends[i].y, grid->width - 1, grid->height - 1);
        if (tile_blocks(grid_at(grid, ends[i])))
            return cli_fail("%s: no route: %d,%d is a wall", path, ends[i].x, ends[i].y);
    }

    Field *field = field_new(grid);
    field_start(field, ends[1], FIELD_TO_SOURCE);
    int steps = field_distance(field, ends[0], FIELD_FAR);
    if (steps != FIELD_FAR) {
        printf("%d\n", steps);
        if (drawn)
            draw(grid, field, ends[0], ends[1]);
    }
    field_free(field);
    if (steps == FIELD_FAR)
        return cli_fail("%s: no route from %d,%d to %d,%d", path, ends[0].x, ends[0].y, ends[1].x,
                        ends[1].y);
    return EXIT_SUCCESS;
}

static int run(const CliArgs *args)
{
    const char *path = args->operands[0];
    Point ends[2];
    Error error;
    Map map;

    for (int i = 0; i < 2; i++)
        if (!point_parse(args->operands[i + 1], &ends[i]))
            return cli_misuse("a cell is X,Y, such as 5,3, not '%s'", args->operands[i + 1]);
    if (!cli_legend(args->options[OPTION_LEGEND]))
        return EXIT_USAGE;
    if (!load_map_as_written(&map, path, args->options[OPTION_LEGEND], &error))
        return cli_fail("%s", error.text);

    int status = route(path, &map.grid, ends, args->options[OPTION_DRAW] != NULL);
    map_free(&map);
    return status;
}

const CliCommand cli_route = {
    "route", "MAP X,Y X,Y", "print the steps of the shortest route", 3, 3, options, run,
};
