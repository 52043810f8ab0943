/* The game's words. Values are in the order of a share link's codes. */

#pragma once

#include <glib.h>

typedef enum : guint8 {
  ALG_CELL_GROUND,
  ALG_CELL_WALL,
  ALG_CELL_ICE,
  ALG_CELL_LAVA,
  ALG_CELL_HOLE,
} AlgCell;
#define ALG_N_CELLS 5

typedef enum {
  ALG_DIRECTION_UP,
  ALG_DIRECTION_RIGHT,
  ALG_DIRECTION_DOWN,
  ALG_DIRECTION_LEFT,
} AlgDirection;
#define ALG_N_DIRECTIONS 4

typedef enum : guint8 {
  ALG_ACTION_START, /* Implicit: a palette may list it, but no block has it. */
  ALG_ACTION_MOVE_FORWARD,
  ALG_ACTION_TURN_RIGHT,
  ALG_ACTION_TURN_LEFT,
  ALG_ACTION_FOR,
  ALG_ACTION_IF,
  ALG_ACTION_WHILE,
  ALG_ACTION_SWITCH,
} AlgAction;
#define ALG_N_ACTIONS 8

typedef guint AlgActionSet;
#define ALG_ACTION_BIT(action) (1U << (action))
#define ALG_ALL_ACTIONS 0xfeU
#define ALG_LEAVES 0x0eU
#define ALG_CONTAINERS 0xf0U

typedef enum {
  ALG_CONDITION_PATH_AHEAD,
  ALG_CONDITION_PATH_LEFT,
  ALG_CONDITION_PATH_RIGHT,
  ALG_CONDITION_DEFAULT,
} AlgCondition;
#define ALG_N_CONDITIONS 4

typedef enum {
  ALG_TERRAIN_UNSET = -1,
  ALG_TERRAIN_DEFAULT,
  ALG_TERRAIN_AMBER,
  ALG_TERRAIN_FOREST,
  ALG_TERRAIN_FROST,
  ALG_TERRAIN_ICY_BLUE,
  ALG_TERRAIN_LEGEND,
  ALG_TERRAIN_BOSS,
  ALG_TERRAIN_STONE,
  ALG_TERRAIN_ICE,
} AlgTerrain;
#define ALG_N_TERRAINS 9

typedef enum {
  ALG_OUTCOME_NOT_REACHED, /* Also that of a run that goes on. */
  ALG_OUTCOME_WON,
  ALG_OUTCOME_BLOCKED,
  ALG_OUTCOME_TRAPPED,
  ALG_OUTCOME_INFINITE_LOOP,
  /* The studio's own, for a run without an answer. */
  ALG_OUTCOME_OFF_MAP,    /* The mouse starts outside the map. */
  ALG_OUTCOME_UNFINISHED, /* It met one of its limits. */
} AlgOutcome;

typedef struct {
  int x, y;
} AlgPoint;

typedef struct {
  int x, y;
  AlgDirection direction;
} AlgPose;

/* A rectangle of cells. */
typedef struct {
  int x, y, width, height;
} AlgRect;

/* Names as files spell them, indexed by value and ended by NULL. */
extern const char *const alg_cell_names[];
extern const char *const alg_direction_names[];
extern const char *const alg_action_names[];
extern const char *const alg_condition_names[];
extern const char *const alg_terrain_names[];
extern const char *const alg_outcome_names[];

/* The order in which palettes show the actions. The start comes last. */
extern const AlgAction alg_actions_in_order[ALG_N_ACTIONS];

/* The index of @name, or -1. */
int alg_names_find (const char *const *names, const char *name);

/* Translated names, for people. */
const char *alg_cell_label (AlgCell cell);
const char *alg_direction_label (AlgDirection direction);
const char *alg_action_label (AlgAction action);
const char *alg_condition_label (AlgCondition condition);
const char *alg_terrain_label (AlgTerrain terrain);

static inline gboolean
alg_cell_is_trap (AlgCell cell)
{
  return cell == ALG_CELL_LAVA || cell == ALG_CELL_HOLE;
}

static inline gboolean
alg_action_is_leaf (AlgAction action)
{
  return action < ALG_ACTION_FOR;
}

static inline gboolean
alg_action_is_loop (AlgAction action)
{
  return action == ALG_ACTION_FOR || action == ALG_ACTION_WHILE;
}

/* @quarters counts clockwise, and may be negative. */
static inline AlgDirection
alg_direction_turn (AlgDirection direction, int quarters)
{
  return (AlgDirection) (((int) direction + quarters) & 3);
}

static inline gboolean
alg_point_equal (AlgPoint a, AlgPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline AlgPoint
alg_point_step (AlgPoint point, AlgDirection direction)
{
  int dx = (direction == ALG_DIRECTION_RIGHT) - (direction == ALG_DIRECTION_LEFT);
  int dy = (direction == ALG_DIRECTION_DOWN) - (direction == ALG_DIRECTION_UP);

  return (AlgPoint) { point.x + dx, point.y + dy };
}

static inline AlgPoint
alg_pose_cell (AlgPose pose)
{
  return (AlgPoint) { pose.x, pose.y };
}

static inline gboolean
alg_pose_equal (AlgPose a, AlgPose b)
{
  return a.x == b.x && a.y == b.y && a.direction == b.direction;
}
