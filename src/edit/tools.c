#include "edit/tools.h"

#include <stdlib.h>

const char *const alg_tool_names[] = { "brush", "line",   "rectangle", "outline", "fill", "eraser",
                                       "mouse", "cheese", "picker",    "select",  NULL };

AlgRect
alg_rect_from_corners (AlgPoint a, AlgPoint b, const AlgMap *map)
{
  int left = MAX (MIN (a.x, b.x), 0), right = MIN (MAX (a.x, b.x) + 1, map->width);
  int top = MAX (MIN (a.y, b.y), 0), bottom = MIN (MAX (a.y, b.y) + 1, map->height);

  return left < right && top < bottom ? (AlgRect){ left, top, right - left, bottom - top }
                                      : (AlgRect){};
}

void
alg_map_fill_rect (AlgMap *map, AlgRect rect, AlgCell cell)
{
  for (int y = rect.y; y < rect.y + rect.height; y++)
    for (int x = rect.x; x < rect.x + rect.width; x++)
      alg_map_set (map, (AlgPoint){ x, y }, cell);
}

/* Cells touch along a side, never only at a corner, so the mouse can walk a line of ground. */
static void
draw_line (AlgMap *map, AlgPoint from, AlgPoint to, AlgCell cell)
{
  gint64 width = abs (to.x - from.x), height = abs (to.y - from.y);
  gint64 across = 0, down = 0;

  alg_map_set (map, from, cell);
  while (across < width || down < height) {
    if ((1 + 2 * across) * height <= (1 + 2 * down) * width && across < width) {
      from.x += to.x > from.x ? 1 : -1;
      across++;
    } else {
      from.y += to.y > from.y ? 1 : -1;
      down++;
    }
    alg_map_set (map, from, cell);
  }
}

static void
draw_outline (AlgMap *map, AlgPoint a, AlgPoint b, AlgCell cell)
{
  const AlgPoint corners[] = { a, { b.x, a.y }, b, { a.x, b.y } };

  for (int i = 0; i < 4; i++)
    draw_line (map, corners[i], corners[(i + 1) % 4], cell);
}

static void
flood (AlgMap *map, AlgPoint start, AlgCell cell)
{
  AlgPoint *pending;
  AlgCell old = alg_map_get (map, start);
  gsize n_pending = 0;

  if (old == cell || !alg_map_contains (map, start))
    return;

  alg_map_set (map, start, cell);
  pending = g_new (AlgPoint, alg_map_count_cells (map));
  pending[n_pending++] = start;
  while (n_pending > 0) {
    AlgPoint at = pending[--n_pending];

    for (int direction = 0; direction < ALG_N_DIRECTIONS; direction++) {
      AlgPoint next = alg_point_step (at, (AlgDirection) direction);

      if (alg_map_contains (map, next) && alg_map_get (map, next) == old) {
        alg_map_set (map, next, cell);
        pending[n_pending++] = next;
      }
    }
  }
  g_free (pending);
}

static void
paint (AlgMap *map, const AlgGesture *gesture)
{
  switch (gesture->tool) {
  case ALG_TOOL_BRUSH:
    draw_line (map, gesture->previous, gesture->current, gesture->cell);
    break;
  case ALG_TOOL_ERASER:
    draw_line (map, gesture->previous, gesture->current, ALG_CELL_GROUND);
    break;
  case ALG_TOOL_LINE:
    draw_line (map, gesture->start, gesture->current, gesture->cell);
    break;
  case ALG_TOOL_RECTANGLE:
    alg_map_fill_rect (map, alg_rect_from_corners (gesture->start, gesture->current, map),
                       gesture->cell);
    break;
  case ALG_TOOL_OUTLINE:
    draw_outline (map, gesture->start, gesture->current, gesture->cell);
    break;
  case ALG_TOOL_FILL:
    flood (map, gesture->current, gesture->cell);
    break;
  default:
    break;
  }
}

/* A click on the mouse turns it, and a drag from it carries it. A press elsewhere puts it there,
 * facing the way of the drag. */
static void
place_mouse (AlgBoard *board, const AlgGesture *gesture)
{
  int dx = gesture->current.x - gesture->start.x, dy = gesture->current.y - gesture->start.y;
  gboolean on_mouse = alg_point_equal (gesture->start, alg_pose_cell (board->mouse));
  AlgPoint cell = alg_map_clamp (board->map, on_mouse ? gesture->current : gesture->start);
  AlgDirection direction = board->mouse.direction;

  if (on_mouse && !gesture->dragged)
    direction = alg_direction_turn (direction, 1);
  else if (!on_mouse && abs (dx) > abs (dy))
    direction = dx > 0 ? ALG_DIRECTION_RIGHT : ALG_DIRECTION_LEFT;
  else if (!on_mouse && dy != 0)
    direction = dy > 0 ? ALG_DIRECTION_DOWN : ALG_DIRECTION_UP;
  board->mouse = (AlgPose){ cell.x, cell.y, direction };
}

AlgLevel *
alg_gesture_apply (const AlgGesture *gesture, const AlgLevel *before, const AlgLevel *so_far)
{
  gboolean accumulates = gesture->tool == ALG_TOOL_BRUSH || gesture->tool == ALG_TOOL_ERASER;
  AlgLevel *level = alg_level_copy (accumulates ? so_far : before);
  AlgBoard *board = &level->board;

  if (gesture->tool < ALG_TOOL_MOUSE) {
    alg_level_take_map (level, alg_map_copy (board->map));
    paint (board->map, gesture);
  } else if (gesture->tool == ALG_TOOL_MOUSE && alg_map_contains (board->map, gesture->start)) {
    place_mouse (board, gesture);
  } else if (gesture->tool == ALG_TOOL_CHEESE && alg_map_contains (board->map, gesture->start)) {
    board->target = alg_map_clamp (board->map, gesture->current);
  }
  return level;
}
