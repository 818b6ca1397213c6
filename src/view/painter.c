#include "view/painter.h"

bool painter_before(Painter *painter, int tick)
{
    if (painter->scene->tick >= tick)
        return false;
    painter->next_tick = int_min(painter->next_tick, tick);
    return true;
}

int painter_frames(Painter *painter, int since_tick, int frame_ticks)
{
    int frames = (painter->scene->tick - since_tick) / frame_ticks;

    painter_before(painter, since_tick + (frames + 1) * frame_ticks);
    return frames;
}

int painter_phase(Painter *painter, int since_tick, int frame_ticks, int count)
{
    if (!painter_before(painter, since_tick + count * frame_ticks))
        return -1;
    return painter_frames(painter, since_tick, frame_ticks);
}

void painter_glyph(Painter *painter, Point place, Glyph glyph)
{
    const Theme *theme = painter->theme;

    if (!rect_has(painter->window, place))
        return;
    Glyph *under = canvas_at(painter->canvas, place.x, place.y);

    glyph.pen = theme_over(theme, glyph.pen, under->pen);
    *under = glyph;
}

void painter_sprite(Painter *painter, Point place, Sprite sprite)
{
    for (int i = 0; i < CELL_COLUMNS; i++)
        painter_glyph(painter, (Point){place.x + i, place.y}, sprite.glyphs[i]);
}

void painter_mark(Painter *painter, Point cell, const char *text, Role role)
{
    for (Point place = painter_place(painter, cell); *text; text++, place.x++) {
        if (*text != ' ')
            painter_glyph(painter, place, (Glyph){(uint8_t)*text, painter->theme->pens[role]});
    }
}

bool painter_is_bare(const Painter *painter, Point cell)
{
    Tile tile = grid_at(&painter->scene->stage.memory, cell);

    return tile <= TILE_WATER && tile != TILE_ICE;
}

Point painter_nearest(const Painter *painter, Point cell)
{
    Rect window = painter->window;
    int left = window.x - painter->origin.x, top = window.y - painter->origin.y;

    return (Point){
        int_clamp(cell.x, (left + 1) / CELL_COLUMNS, (left + window.width) / CELL_COLUMNS - 1),
        int_clamp(cell.y, top, top + window.height - 1)};
}
