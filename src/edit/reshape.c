#include "edit/reshape.h"

#include "edit/program-edit.h"

const char *const alg_transform_names[] = { "flip-horizontal", "flip-vertical", "rotate-right",
                                            "rotate-left", NULL };

static gboolean
is_flip (AlgTransform transform)
{
  return transform <= ALG_TRANSFORM_FLIP_VERTICAL;
}

static AlgPose
transform_pose (AlgPose pose, const AlgMap *map, AlgTransform transform)
{
  int from_right = map->width - 1 - pose.x, from_bottom = map->height - 1 - pose.y;

  switch (transform) {
  case ALG_TRANSFORM_FLIP_HORIZONTAL:
    return (AlgPose){ from_right, pose.y,
                      alg_direction_turn (ALG_DIRECTION_UP, -(int) pose.direction) };
  case ALG_TRANSFORM_FLIP_VERTICAL:
    return (AlgPose){ pose.x, from_bottom,
                      alg_direction_turn (ALG_DIRECTION_DOWN, -(int) pose.direction) };
  case ALG_TRANSFORM_ROTATE_RIGHT:
    return (AlgPose){ from_bottom, pose.x, alg_direction_turn (pose.direction, 1) };
  case ALG_TRANSFORM_ROTATE_LEFT:
  default:
    return (AlgPose){ pose.y, from_right, alg_direction_turn (pose.direction, -1) };
  }
}

static AlgPoint
transform_point (AlgPoint point, const AlgMap *map, AlgTransform transform)
{
  return alg_pose_cell (transform_pose ((AlgPose){ point.x, point.y }, map, transform));
}

void
alg_board_transform (AlgBoard *board, AlgTransform transform)
{
  g_autoptr (AlgMap) old = board->map;

  board->map = is_flip (transform) ? alg_map_copy (old)
                                   : alg_map_new (old->height, old->width, ALG_CELL_WALL);
  for (AlgPoint at = { 0, 0 }; at.y < old->height; at.y++)
    for (at.x = 0; at.x < old->width; at.x++)
      alg_map_set (board->map, transform_point (at, old, transform), alg_map_get (old, at));
  board->mouse = transform_pose (board->mouse, old, transform);
  board->target = transform_point (board->target, old, transform);
}

/* Those of stray blocks, which are kept as text and so are not mirrored. */
static AlgActionSet
list_hidden_actions (const AlgProgram *program)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (program);
  AlgActionSet hidden = 0;

  for (guint i = 0; i < blocks->len; i++)
    if (((AlgBlock *) blocks->pdata[i])->members != NULL)
      hidden |= ((AlgBlock *) blocks->pdata[i])->members->hidden_actions;
  return hidden;
}

AlgLevel *
alg_level_transform (const AlgLevel *level, AlgTransform transform)
{
  AlgLevel *copy = alg_level_copy (level);
  AlgActionSet hidden =
      list_hidden_actions (level->solution) | list_hidden_actions (level->starter);

  alg_board_transform (&copy->board, transform);
  if (!is_flip (transform))
    return copy;

  alg_level_take_solution (copy, alg_program_mirror (level->solution));
  alg_level_take_starter (copy, alg_program_mirror (level->starter));
  copy->palette = level->palette & hidden;
  for (int action = 0; action < ALG_N_ACTIONS; action++)
    if (level->palette & ALG_ACTION_BIT (action))
      copy->palette |= ALG_ACTION_BIT (alg_action_mirror ((AlgAction) action));
  return copy;
}

AlgLevel *
alg_level_reframe (const AlgLevel *level, AlgRect frame, AlgCell fill)
{
  const AlgBoard *old = &level->board;
  AlgLevel *copy = alg_level_copy (level);
  AlgMap *map = alg_map_new (frame.width, frame.height, fill);
  AlgPoint mouse =
      alg_map_clamp (map, (AlgPoint){ old->mouse.x - frame.x, old->mouse.y - frame.y });

  for (AlgPoint at = { 0, 0 }; at.y < old->map->height; at.y++)
    for (at.x = 0; at.x < old->map->width; at.x++)
      alg_map_set (map, (AlgPoint){ at.x - frame.x, at.y - frame.y }, alg_map_get (old->map, at));
  alg_level_take_map (copy, map);
  copy->board.mouse = (AlgPose){ mouse.x, mouse.y, old->mouse.direction };
  copy->board.target =
      alg_map_clamp (map, (AlgPoint){ old->target.x - frame.x, old->target.y - frame.y });
  return copy;
}

gboolean
alg_level_frame_moves_piece (const AlgLevel *level, AlgRect frame)
{
  return !alg_rect_contains (frame, alg_pose_cell (level->board.mouse)) ||
         !alg_rect_contains (frame, level->board.target);
}

AlgRect
alg_level_get_anchored_frame (const AlgLevel *level, int width, int height, AlgPoint anchor)
{
  const AlgMap *map = level->board.map;

  return (AlgRect){ (map->width - width) * anchor.x / 2, (map->height - height) * anchor.y / 2,
                    width, height };
}

/* The corners of the content, with one cell more on each side. */
static void
find_content (const AlgBoard *board, AlgPoint *first, AlgPoint *last)
{
  AlgPoint mouse = alg_map_clamp (board->map, alg_pose_cell (board->mouse));
  AlgPoint target = alg_map_clamp (board->map, board->target);

  *first = *last = mouse;
  for (AlgPoint at = { 0, 0 }; at.y < board->map->height; at.y++) {
    for (at.x = 0; at.x < board->map->width; at.x++) {
      if (alg_map_get (board->map, at) != ALG_CELL_WALL || alg_point_equal (at, mouse) ||
          alg_point_equal (at, target)) {
        *first = (AlgPoint){ MIN (first->x, at.x - 1), MIN (first->y, at.y - 1) };
        *last = (AlgPoint){ MAX (last->x, at.x + 1), MAX (last->y, at.y + 1) };
      }
    }
  }
}

AlgLevel *
alg_level_crop (const AlgLevel *level)
{
  AlgPoint first, last;

  find_content (&level->board, &first, &last);
  return alg_level_reframe (level, alg_rect_from_corners (first, last, level->board.map),
                            ALG_CELL_WALL);
}

static void
grow_side (int *start, int *length, gboolean before, gboolean after)
{
  if (before && *length < ALG_MAX_SIDE) {
    (*start)--;
    (*length)++;
  }
  if (after && *length < ALG_MAX_SIDE)
    (*length)++;
}

AlgLevel *
alg_level_add_border (const AlgLevel *level)
{
  AlgRect frame = alg_map_get_rect (level->board.map);
  AlgPoint first, last;

  find_content (&level->board, &first, &last);
  grow_side (&frame.x, &frame.width, first.x < 0, last.x == frame.width);
  grow_side (&frame.y, &frame.height, first.y < 0, last.y == frame.height);
  return alg_level_reframe (level, frame, ALG_CELL_WALL);
}
