#include "solver/planting.h"

#include "support/support.h"

#define CONDITIONALS (ALG_ACTION_BIT (ALG_ACTION_IF) | ALG_ACTION_BIT (ALG_ACTION_SWITCH))
#define SIDE 48 /* Of a carved map. */
#define MAX_SIDE 112

/* No planted program is near that, so a dearer one is of no interest. */
#define MAX_CYCLES 200000

typedef struct {
  int side;

  /* . # ~ O, f for ground not yet stood on, or 0 if never looked at. */
  char cells[MAX_SIDE][MAX_SIDE];
  int x, y, facing;
  AlgPoint cheese;
  guint64 cycles, route;
  gboolean failed, trapped;
  GHashTable *ways; /* If set: for each block that has run, a bit for each body that it took. */

  /* While carving, which ends when the mouse has stood on @cells_left more cells. */
  GRand *rand;
  int cells_left, walls_ahead, ice; /* The last two are percentages. */
  AlgPoint midway;
} World;

static const char *const leaves[] = { "move-forward", "move-forward", "turn-left", "turn-right" };
static const char *const sides[] = { "path-ahead", "path-left", "path-right" };
static const int step_x[] = { 0, 1, 0, -1 }, step_y[] = { -1, 0, 1, 0 };

/* @walls is the chance, in percent, that a cell which is carved now is a wall. */
static char
look (World *world, int quarters, int walls)
{
  int way = (world->facing + quarters) % 4;
  int x = world->x + step_x[way], y = world->y + step_y[way];

  if (x < 0 || y < 0 || x >= world->side || y >= world->side)
    return '#';
  if (world->cells[y][x] == 0 && world->rand == NULL)
    return '#';
  if (world->cells[y][x] != 0)
    return world->cells[y][x];

  if (g_rand_int_range (world->rand, 0, 100) < walls)
    world->cells[y][x] = '#';
  else
    world->cells[y][x] = g_rand_int_range (world->rand, 0, 100) < world->ice ? '~' : 'f';
  return world->cells[y][x];
}

static gboolean
has_won (const World *world)
{
  return world->x == world->cheese.x && world->y == world->cheese.y;
}

static void
move (World *world)
{
  char *cell;

  world->failed = look (world, 0, 0) == '#';
  if (world->failed)
    return;
  do {
    world->x += step_x[world->facing];
    world->y += step_y[world->facing];
    cell = &world->cells[world->y][world->x];
  } while (*cell == '~' && !has_won (world) && look (world, 0, 0) != '#');
  world->failed = world->trapped = *cell == 'O';

  if (*cell != 'f')
    return;
  *cell = '.';
  world->route = (world->route * MAX_SIDE + world->y) * 1000003 + world->x;
  if (world->rand == NULL)
    return;
  if (--world->cells_left == 0) {
    world->cheese = (AlgPoint){ world->x, world->y };
    world->rand = NULL;
  } else if (world->midway.x < 0 || g_rand_int_range (world->rand, 0, 8) == 0) {
    world->midway = (AlgPoint){ world->x, world->y };
  }
}

static gboolean
holds (World *world, AlgCondition condition)
{
  if (condition == ALG_CONDITION_PATH_AHEAD)
    return look (world, 0, world->walls_ahead) != '#';
  return condition == ALG_CONDITION_DEFAULT ||
         look (world, condition == ALG_CONDITION_PATH_RIGHT ? 1 : 3, 80) != '#';
}

static void play_list (World *world, const AlgProgram *list);

static void
note_way (World *world, const AlgBlock *block, guint way)
{
  if (world->ways != NULL)
    g_hash_table_insert (
        world->ways, (gpointer) block,
        GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (world->ways, block)) | 1U << way));
}

static void
play_block (World *world, const AlgBlock *block)
{
  if (!(ALG_ACTION_BIT (block->action) & CONDITIONALS) && !has_won (world))
    note_way (world, block, 0);
  world->failed = ++world->cycles > MAX_CYCLES;
  if (block->action == ALG_ACTION_FOR) {
    world->cycles += 1 + 2 * block->count;
    for (guint pass = 0; pass < block->count && !world->failed; pass++)
      play_list (world, block->bodies[0].program);
  } else if (block->action == ALG_ACTION_WHILE) {
    for (guint pass = 0; !has_won (world) && !world->failed; pass++) {
      world->cycles++;
      world->failed = pass == 10000;
      play_list (world, block->bodies[0].program);
    }
  } else if (block->action == ALG_ACTION_IF || block->action == ALG_ACTION_SWITCH) {
    guint b = 0;

    while (b < block->n_bodies && !holds (world, block->bodies[b].condition))
      b++;
    note_way (world, block, b);
    if (b < block->n_bodies)
      play_list (world, block->bodies[b].program);
  } else if (has_won (world) || world->failed) {
    return;
  } else if (block->action == ALG_ACTION_MOVE_FORWARD) {
    move (world);
  } else {
    world->facing = (world->facing + (block->action == ALG_ACTION_TURN_RIGHT ? 1 : 3)) % 4;
  }
}

static void
play_list (World *world, const AlgProgram *list)
{
  for (guint i = 0; i < list->length && !world->failed; i++)
    play_block (world, list->blocks[i]);
}

static TestOutcome
play (const AlgBoard *board, AlgPoint trap, const AlgProgram *program, GHashTable *ways)
{
  World world = { .x = board->mouse.x, board->mouse.y, board->mouse.direction, board->target };

  world.side = board->map->width;
  world.ways = ways;
  for (AlgPoint at = { 0, 0 }; at.y < world.side; at.y++)
    for (at.x = 0; at.x < world.side; at.x++)
      world.cells[at.y][at.x] = "f#~OO"[alg_map_get (board->map, at)];
  if (trap.x >= 0)
    world.cells[trap.y][trap.x] = 'O';
  play_list (&world, program);
  return (TestOutcome){ has_won (&world) && !world.failed,
                        world.trapped,
                        { world.x, world.y },
                        world.cycles,
                        world.route };
}

TestOutcome
test_play (const AlgBoard *board, AlgPoint trap, const AlgProgram *program)
{
  return play (board, trap, program, NULL);
}

gboolean
test_plant_uses_all (const TestPlant *plant)
{
  g_autoptr (GHashTable) ways = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) blocks = alg_program_flatten (plant->program);

  play (&plant->level->board, (AlgPoint){ -1, -1 }, plant->program, ways);
  for (guint i = 0; i < blocks->len; i++) {
    const AlgBlock *block = blocks->pdata[i];
    int n_ways = __builtin_popcount (GPOINTER_TO_UINT (g_hash_table_lookup (ways, block)));

    if (n_ways < (ALG_ACTION_BIT (block->action) & CONDITIONALS ? 2 : 1))
      return FALSE;
  }
  return TRUE;
}

static void
draw_list (GRand *rand, GString *text, int size)
{
  while (size > 0) {
    int inside = g_rand_int_range (rand, 0, size), first = g_rand_int_range (rand, 0, inside + 1);
    int side = g_rand_int_range (rand, 0, 3);
    int kind = g_rand_int_range (rand, 0, 6);

    size -= 1 + inside;
    if (inside == 0) {
      g_string_append_printf (text, "%s ", leaves[g_rand_int_range (rand, 0, 4)]);
      continue;
    }
    if (kind < 2)
      g_string_append_printf (text, "for %d { ", g_rand_int_range (rand, 2, kind == 0 ? 6 : 100));
    else if (kind == 2)
      g_string_append (text, "while { ");
    else
      g_string_append_printf (text, kind == 3 ? "switch { %s { " : "if %s { ", sides[side]);

    draw_list (rand, text, kind < 3 ? inside : first);
    if (kind == 3)
      g_string_append_printf (text, "} %s { ", sides[(side + 1) % 3]);
    else if (kind > 3)
      g_string_append (text, "} else { ");
    draw_list (rand, text, kind < 3 ? 0 : inside - first);
    g_string_append (text, kind == 3 ? "} } " : "} ");
  }
}

static AlgProgram *
draw_program (GRand *rand, int max_size, gboolean long_run)
{
  g_autoptr (GString) text = g_string_new ("");

  if (long_run)
    g_string_printf (text, "for %d { for 99 { ", g_rand_int_range (rand, 2, 5));
  draw_list (rand, text, g_rand_int_range (rand, max_size - 1, max_size + 1) - (long_run ? 2 : 0));
  if (long_run)
    g_string_append (text, "} }");
  return test_program (text->str);
}

static AlgProgram *
fill_skeleton (GRand *rand, const char *skeleton)
{
  g_autoptr (GString) text = g_string_new ("");

  for (const char *at = skeleton; *at != '\0'; at++)
    if (*at == 'X')
      g_string_append (text, leaves[g_rand_int_range (rand, 0, 4)]);
    else if (*at == 'N')
      g_string_append_printf (text, "%d", g_rand_int_range (rand, 2, 7));
    else if (*at == '?')
      g_string_append_printf (text, g_rand_boolean (rand) ? "if %s" : "if %s { } else",
                              sides[g_rand_int_range (rand, 0, 3)]);
    else
      g_string_append_c (text, *at);
  return test_program (text->str);
}

/* Takes over @program. The level is NULL if it does not get far enough. */
static TestPlant
carve (GRand *rand, AlgProgram *program, gboolean long_run)
{
  AlgPose start = { SIDE / 2, SIDE / 2, g_rand_int_range (rand, 0, 4) };
  World world = {
    .x = start.x, start.y, start.direction, { -1, -1 }, .rand = rand, .midway = { -1, -1 }
  };
  AlgLevel *level;

  world.side = SIDE;
  world.cells_left = long_run ? g_rand_int_range (rand, 100, 260) : g_rand_int_range (rand, 6, 30);
  world.walls_ahead = g_rand_int_range (rand, 5, 30);
  world.ice = long_run ? 0 : 4; /* It would let a loop without a condition drift along. */
  world.cells[start.y][start.x] = '.';

  /* Only a condition keeps a long run from going in circles, and a `while` would end it. */
  if (!long_run ||
      (program->actions & CONDITIONALS && !(program->actions & ALG_ACTION_BIT (ALG_ACTION_WHILE))))
    play_list (&world, program);
  if (!has_won (&world) || world.failed || world.midway.x < 0) {
    alg_program_unref (program);
    return (TestPlant){ NULL };
  }

  level = alg_level_new (alg_map_new (SIDE, SIDE, ALG_CELL_WALL));
  for (AlgPoint at = { 0, 0 }; at.y < SIDE; at.y++)
    for (at.x = 0; at.x < SIDE; at.x++)
      if (world.cells[at.y][at.x] != 0 && world.cells[at.y][at.x] != '#')
        alg_map_set (level->board.map, at,
                     world.cells[at.y][at.x] == '~' ? ALG_CELL_ICE : ALG_CELL_GROUND);
  level->board.mouse = start;
  level->board.target = world.cheese;
  level->palette = program->actions;
  return (TestPlant){ level, program, world.midway };
}

TestPlant
test_plant (GRand *rand, guint max_blocks, gboolean long_run)
{
  TestPlant plant = { NULL };

  while (plant.level == NULL)
    plant = carve (rand, draw_program (rand, (int) max_blocks - 1, long_run), long_run);
  return plant;
}

TestPlant
test_plant_like (GRand *rand, const char *skeleton)
{
  TestPlant plant = { NULL };

  while (plant.level == NULL)
    plant = carve (rand, fill_skeleton (rand, skeleton), FALSE);
  return plant;
}

static gboolean
is_prime (int number)
{
  for (int factor = 2; factor * factor <= number; factor++)
    if (number % factor == 0)
      return FALSE;
  return TRUE;
}

/* It ends where both the moves and the steps are prime, so that no pair of counts stops there. */
TestPlant
test_plant_spiral (GRand *rand)
{
  int side = g_rand_int_range (rand, 101, MAX_SIDE + 1), least = g_rand_int_range (rand, 300, 900);
  AlgLevel *level = alg_level_new (alg_map_new (side, side, ALG_CELL_WALL));
  AlgProgram *program =
      test_program ("for 99 { for 99 { if path-ahead { move-forward } else { turn-right } } }");
  AlgPoint at = { 0, 0 };
  int moves = 0, turns = 0, straight_left = 0;

  alg_map_set (level->board.map, at, ALG_CELL_GROUND);
  while (moves < least || !is_prime (moves) || !is_prime (moves + turns)) {
    if (straight_left == 0) {
      turns++;
      straight_left = side - 1 - MAX (turns - 2, 0) / 2 * 2;
    }
    at = (AlgPoint){ at.x + step_x[turns % 4], at.y + step_y[turns % 4] };
    alg_map_set (level->board.map, at, ALG_CELL_GROUND);
    moves++;
    straight_left--;
  }
  level->board.mouse = (AlgPose){ 0, 0, ALG_DIRECTION_UP };
  level->board.target = at;
  level->palette = program->actions;
  return (TestPlant){ level, program, { g_rand_int_range (rand, 1, side), 0 } };
}

void
test_plant_clear (TestPlant *plant)
{
  alg_level_unref (plant->level);
  alg_program_unref (plant->program);
}
