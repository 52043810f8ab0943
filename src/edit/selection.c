#include "edit/selection.h"

void
alg_selection_set (AlgSelection *selection, AlgRect rect)
{
  g_clear_pointer (&selection->floating.map, alg_map_unref);
  g_clear_pointer (&selection->under, alg_map_unref);
  g_clear_pointer (&selection->stamped, alg_level_unref);
  selection->rect = rect;
}

void
alg_selection_clear (AlgSelection *selection)
{
  alg_selection_set (selection, (AlgRect){});
}

AlgMap *
alg_selection_copy (const AlgSelection *selection, const AlgLevel *level)
{
  g_autoptr (AlgLevel) part = alg_level_reframe (level, selection->rect, ALG_CELL_WALL);

  return alg_map_ref (part->board.map);
}

AlgLevel *
alg_selection_fill (const AlgSelection *selection, const AlgLevel *level, AlgCell cell)
{
  AlgLevel *filled = alg_level_copy (level);

  alg_level_take_map (filled, alg_map_copy (level->board.map));
  alg_map_fill_rect (filled->board.map, selection->rect, cell);
  return filled;
}

static void
lift (AlgSelection *selection, const AlgLevel *level)
{
  const AlgBoard *board = &level->board;
  AlgRect rect = selection->rect;

  if (selection->stamped != NULL && alg_board_equal (&selection->stamped->board, board))
    return;

  alg_selection_set (selection, rect);
  selection->under = alg_map_copy (board->map);
  alg_map_fill_rect (selection->under, rect, ALG_CELL_GROUND);
  selection->floating = (AlgBoard){
    alg_selection_copy (selection, level),
    { board->mouse.x - rect.x, board->mouse.y - rect.y, board->mouse.direction },
    { board->target.x - rect.x, board->target.y - rect.y },
  };
}

static AlgLevel *
stamp (AlgSelection *selection, const AlgLevel *level, AlgPoint corner)
{
  const AlgBoard *floating = &selection->floating;
  AlgLevel *stamped = alg_level_copy (level);
  AlgMap *map = alg_map_copy (selection->under);
  int x = MAX (MIN (corner.x, map->width - floating->map->width), 0);
  int y = MAX (MIN (corner.y, map->height - floating->map->height), 0);

  alg_level_take_map (stamped, map);
  for (AlgPoint at = { 0, 0 }; at.y < floating->map->height; at.y++)
    for (at.x = 0; at.x < floating->map->width; at.x++)
      alg_map_set (map, (AlgPoint){ x + at.x, y + at.y }, alg_map_get (floating->map, at));

  if (alg_map_contains (floating->map, alg_pose_cell (floating->mouse))) {
    AlgPoint cell = alg_map_clamp (map, (AlgPoint){ x + floating->mouse.x, y + floating->mouse.y });

    stamped->board.mouse = (AlgPose){ cell.x, cell.y, floating->mouse.direction };
  }
  if (alg_map_contains (floating->map, floating->target))
    stamped->board.target =
        alg_map_clamp (map, (AlgPoint){ x + floating->target.x, y + floating->target.y });

  selection->rect = (AlgRect){ x, y, MIN (floating->map->width, map->width),
                               MIN (floating->map->height, map->height) };
  g_clear_pointer (&selection->stamped, alg_level_unref);
  selection->stamped = alg_level_ref (stamped);
  return stamped;
}

AlgLevel *
alg_selection_move (AlgSelection *selection, const AlgLevel *level, AlgPoint corner)
{
  lift (selection, level);
  return stamp (selection, level, corner);
}

AlgLevel *
alg_selection_transform (AlgSelection *selection, const AlgLevel *level, AlgTransform transform)
{
  lift (selection, level);
  alg_board_transform (&selection->floating, transform);
  return stamp (selection, level, (AlgPoint){ selection->rect.x, selection->rect.y });
}

AlgLevel *
alg_selection_paste (AlgSelection *selection, const AlgLevel *level, AlgMap *cells, AlgPoint corner)
{
  alg_selection_clear (selection);
  selection->under = alg_map_ref (level->board.map);
  selection->floating = (AlgBoard){ alg_map_ref (cells), { -1, -1 }, ALG_NO_CELL };
  return stamp (selection, level, corner);
}
