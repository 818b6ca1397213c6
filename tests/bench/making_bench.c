/* Making maps: the generator and the editor, at their usual size and far beyond. */
#include <stdio.h>

#include "bench/stopwatch.h"
#include "map/generate.h"
#include "map/reader.h"
#include "map/writer.h"
#include "screens/editor.h"

typedef struct Order {
    DepthSpec spec;
    int depth;
    uint64_t seed;
} Order;

static void grow(void *context)
{
    Order *order = context;
    Map map;

    generate_to_spec(&map, order->seed++, order->depth, &order->spec);
    map_free(&map);
}

/* Each seed counts at its best of a few tries, since other work can only add to it. */
static double slowest_forest_us(Order order, int seeds)
{
    clock_t most = 0;

    for (int seed = 0; seed < seeds; seed++) {
        clock_t least = 0;
        for (int try = 0; try < 3; try++) {
            clock_t start = clock();
            order.seed = seed;
            grow(&order);
            least = try ? int64_min(least, clock() - start) : clock() - start;
        }
        most = int64_max(most, least);
    }
    return 1e6 * (double)most / CLOCKS_PER_SEC;
}

static Order order_for(int depth, bool tenfold)
{
    Order order = {*depth_spec(depth), depth, 0};

    if (tenfold) { /* 3.17 squared is ten */
        order.spec.width = order.spec.width * 317 / 100 | 1;
        order.spec.height = order.spec.height * 317 / 100 | 1;
    }
    return order;
}

static void draw(void *editor)
{
    editor_draw(editor);
}

static void check(void *editor)
{
    editor_check(editor);
}

/* Paint with the editor's tool and take it back. */
static void stroke(void *context)
{
    Editor *editor = context;
    Point where;

    paint_stroke(editor->sketch, editor_stroke(editor));
    sketch_undo(editor->sketch, &where);
}

static void write_text(void *context)
{
    Buffer text = {0};

    writer_add_draft(&text, &((Editor *)context)->sketch->draft);
    buffer_free(&text);
}

/* A forest, grown to this size by open ground. */
static void time_editor(int width, int height)
{
    Document document = {.path = "forest"};
    App app = {0};
    Editor editor = {&app, &document, &document.sketch, .brush = MEANING_WATER,
                     .cursor = {width - 2, height - 2}};
    Findings findings = {0};
    Buffer text = {0};
    Draft draft;
    Error error;
    Map map;

    generate_forest(&map, 1, 1);
    writer_add_map(&text, &map);
    reader_read_text(&draft, document.path, text.data, text.length, NULL, &findings);
    sketch_init(&document.sketch, &draft);
    sketch_resize(&document.sketch, width, height, &error);
    sketch_end_step(&document.sketch);
    theme_init(&app.theme, (Display){256, true}, 0);
    canvas_resize(&app.canvas, 80, 24);

    printf("editor %4dx%-4d %8.1f", width, height, stopwatch_us(draw, &editor));
    printf(" %8.2f", stopwatch_us(stroke, &editor));
    editor.tool = TOOL_FILL;
    printf(" %9.1f", stopwatch_us(stroke, &editor));
    printf(" %8.1f", stopwatch_us(check, &editor));
    printf(" %8.1f\n", stopwatch_us(write_text, &editor));

    findings_free(&editor.findings);
    findings_free(&findings);
    canvas_free(&app.canvas);
    document_free(&document);
    buffer_free(&text);
    map_free(&map);
}

int main(void)
{
    printf("%-27s %8s %s\n", "microseconds", "usual", "ten times the cells");
    for (int depth = 1; depth <= DEPTH_COUNT; depth++) {
        Order usual = order_for(depth, false), tenfold = order_for(depth, true);
        printf("generate depth %d, %-9s %8.0f %8.0f\n", depth,
               words_name(&forest_words, (int)usual.spec.forest), stopwatch_us(grow, &usual),
               stopwatch_us(grow, &tenfold));
    }
    printf("the slowest of 1000 at %d    %8.0f\n", DEPTH_COUNT,
           slowest_forest_us(order_for(DEPTH_COUNT, false), 1000));
    printf("\n%-16s %8s %8s %9s %8s %8s\n", "microseconds", "frame", "pen+undo", "fill+undo",
           "check", "write");
    time_editor(39, 21);
    time_editor(123, 67);
    time_editor(1024, 1024);
    return EXIT_SUCCESS;
}
