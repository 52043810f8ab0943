/* A tool is a plain function from a level and a gesture to a level, so what it previews is exactly
 * what it commits. */

#pragma once

#include "core/level.h"

typedef enum {
  ALG_TOOL_BRUSH,
  ALG_TOOL_LINE,
  ALG_TOOL_RECTANGLE,
  ALG_TOOL_OUTLINE,
  ALG_TOOL_FILL,
  ALG_TOOL_ERASER,
  ALG_TOOL_MOUSE,
  ALG_TOOL_CHEESE,
  /* These two change no level by themselves. */
  ALG_TOOL_PICKER,
  ALG_TOOL_SELECT,
} AlgTool;

extern const char *const alg_tool_names[];

/* Its points may be outside the map. */
typedef struct {
  AlgTool tool;
  AlgCell cell;
  AlgPoint start, previous, current;
  gboolean dragged; /* It has left its first cell. */
} AlgGesture;

/* @before is the level when the gesture began, and @so_far the result of its last move. */
AlgLevel *alg_gesture_apply (const AlgGesture *gesture, const AlgLevel *before,
                             const AlgLevel *so_far);

/* The rectangle with these two corners, cut to @map. It may be empty. */
AlgRect alg_rect_from_corners (AlgPoint a, AlgPoint b, const AlgMap *map);

static inline gboolean
alg_rect_contains (AlgRect rect, AlgPoint at)
{
  return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.width &&
         at.y < rect.y + rect.height;
}

void alg_map_fill_rect (AlgMap *map, AlgRect rect, AlgCell cell);
