#include <glib/gi18n.h>

#include "cli/cli.h"
#include "core/count.h"
#include "core/score.h"
#include "formats/map-text.h"
#include "formats/program-text.h"

#define DEFAULT_TRACE_LIMIT 10000

typedef struct {
  AlgJsonWriter *json; /* NULL when printing for people. */
  GHashTable *numbers; /* AlgBlock → its number in reading order, from 1. */
  guint64 limit;
} Trace;

static void
write_pose (AlgJsonWriter *json, const char *key, AlgPose pose)
{
  alg_json_begin_object (json, key);
  alg_cli_write_point (json, alg_pose_cell (pose));
  alg_json_write_string (json, "direction", alg_direction_names[pose.direction]);
  alg_json_end_object (json);
}

static void
write_step (AlgJsonWriter *json, const AlgStep *step, guint number)
{
  alg_json_begin_object (json, NULL);
  alg_json_write_int (json, "block", number);
  alg_json_write_string (json, "action", alg_action_names[step->block->action]);
  alg_json_begin_list (json, "trail");
  for (AlgPoint at = alg_pose_cell (step->from); !alg_point_equal (at, alg_pose_cell (step->to));) {
    at = alg_point_step (at, step->from.direction);
    alg_json_begin_object (json, NULL);
    alg_cli_write_point (json, at);
    alg_json_end_object (json);
  }
  alg_json_end_list (json);
  write_pose (json, "state", step->to);
  alg_json_write_count (json, "cycles", step->cycles);
  alg_json_end_object (json);
}

static gboolean
trace_step (const AlgStep *step, gpointer data)
{
  Trace *trace = data;
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (trace->numbers, step->block));

  if (step->index >= trace->limit)
    return FALSE;
  if (trace->json != NULL) {
    write_step (trace->json, step, number);
  } else {
    alg_cli_print ("%6" G_GUINT64_FORMAT "  %-12s  ", step->index + 1,
                   alg_action_names[step->block->action]);
    alg_cli_print (_ ("block %u, ends at column %d, row %d, %s"), number, step->to.x, step->to.y,
                   alg_direction_label (step->to.direction));
    alg_cli_print ("\n");
  }
  return TRUE;
}

static void
trace_run (AlgRun *run, AlgJsonWriter *json, guint64 limit)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (alg_run_get_program (run));
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < blocks->len; i++)
    g_hash_table_insert (numbers, blocks->pdata[i], GUINT_TO_POINTER (i + 1));
  alg_run_replay (run, 0, trace_step, &(Trace){ json, numbers, limit });
}

static void
print_json (const char *path, AlgRun *run, gboolean trace, guint64 limit)
{
  g_autoptr (AlgJsonWriter) json = alg_json_writer_new (ALG_JSON_ONE_LINE);
  const AlgResult *result = alg_run_get_result (run);
  guint64 static_cycles = alg_program_static_cycles (alg_run_get_program (run));

  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "file", path);
  alg_json_write_string (json, "outcome", alg_outcome_names[result->outcome]);
  alg_json_write_count (json, "blocks", result->blocks);
  alg_json_write_count (json, "cycles", result->cycles);
  alg_json_write_count (json, "staticCycles", static_cycles);
  alg_json_write_count (json, "steps", result->steps);
  alg_json_write_boolean (json, "saturated",
                          MAX (result->cycles, static_cycles) == ALG_COUNT_SATURATED);
  write_pose (json, "end", result->end);
  if (result->outcome == ALG_OUTCOME_INFINITE_LOOP)
    alg_json_write_boolean (json, "capped", result->capped);
  if (trace) {
    alg_json_begin_list (json, "trace");
    trace_run (run, json, limit);
    alg_json_end_list (json);
    alg_json_write_count (json, "traceLimit", limit);
    alg_json_write_boolean (json, "traceTruncated", result->steps > limit);
  }
  alg_json_end_object (json);
  alg_cli_print_json (json);
}

/* The mark over a cell, or NULL. */
static const char *
find_mark (const AlgBoard *board, const AlgPath *path, AlgPoint at)
{
  static const char *const mice[] = { "▲", "▶", "▼", "◀" };
  static const char *const arrows[] = { "↑", "→", "↓", "←" };
  const char *arrow = NULL;

  if (path->outcome != ALG_OUTCOME_WON && alg_point_equal (at, alg_pose_cell (path->end)))
    return "×";
  if (alg_point_equal (at, board->target))
    return "C";
  if (alg_point_equal (at, alg_pose_cell (board->mouse)))
    return mice[board->mouse.direction];
  for (int direction = 0; direction < ALG_N_DIRECTIONS; direction++)
    if (alg_path_get (path, at) & (ALG_PATH_WALKS (direction) | ALG_PATH_SLIDES (direction)))
      arrow = arrow == NULL ? arrows[direction] : "+";
  return arrow;
}

static void
print_map (AlgRun *run)
{
  static const AlgStyle styles[] = { ALG_STYLE_DIM, ALG_STYLE_BOLD, ALG_STYLE_CYAN, ALG_STYLE_RED,
                                     ALG_STYLE_RED };
  const AlgBoard *board = alg_run_get_board (run);
  g_autoptr (AlgPath) path = alg_path_new (run);

  for (AlgPoint at = { 0, 0 }; at.y < board->map->height; at.y++) {
    for (at.x = 0; at.x < board->map->width; at.x++) {
      const char *mark = find_mark (board, path, at);
      AlgCell cell = alg_map_get (board->map, at);

      if (mark != NULL)
        alg_cli_print_styled (ALG_STYLE_YELLOW, " %s", mark);
      else
        alg_cli_print_styled (styles[cell], " %c", ALG_CELL_SIGNS[cell]);
    }
    alg_cli_print ("\n");
  }
}

static void
print_for_people (const AlgLevel *level, AlgRun *run, gboolean trace, guint64 limit)
{
  const AlgResult *result = alg_run_get_result (run);
  const AlgProgram *program = alg_run_get_program (run);
  g_autofree char *description = alg_result_describe (result, program);
  g_autofree char *blocks = alg_count_format_blocks (result->blocks);
  g_autofree char *cycles = alg_count_format_cycles (result->cycles);
  g_autofree char *static_cycles = alg_count_format (alg_program_static_cycles (program));
  g_autofree char *steps = alg_count_format (result->steps);

  print_map (run);
  alg_cli_print ("\n");
  if (trace) {
    g_autofree char *shown = alg_count_format (limit);

    trace_run (run, NULL, limit);
    if (result->steps > limit)
      alg_cli_print (_ ("The trace is cut after step %s; --trace-limit sets another limit.\n"),
                     shown);
    alg_cli_print ("\n");
  }
  alg_cli_print_styled (result->outcome == ALG_OUTCOME_WON ? ALG_STYLE_GREEN : ALG_STYLE_RED, "%s",
                        description);
  alg_cli_print (_ ("\n%s, %s (static: %s, steps: %s)\n"), blocks, cycles, static_cycles, steps);
  if (program != level->solution && alg_level_hints_repetition (level, program, result))
    alg_cli_print ("%s\n", _ ("Hint: try tightening the repeat counts."));
}

AlgExit
alg_cli_run (GOptionContext *context, char ***arguments)
{
  g_autofree char *text = NULL;
  gboolean json = FALSE, trace = FALSE;
  gint64 limit = DEFAULT_TRACE_LIMIT;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object") },
    /* As a file name, because the text is UTF-8 whatever the locale says. */
    { "program", 0, 0, G_OPTION_ARG_FILENAME, &text,
      N_ ("Run this program instead of the solution"), N_ ("TEXT") },
    { "trace", 0, 0, G_OPTION_ARG_NONE, &trace, N_ ("List each step") },
    { "trace-limit", 0, 0, G_OPTION_ARG_INT64, &limit,
      N_ ("Cut the trace after N steps (default: 10000)"), "N" },
    { NULL },
  };
  g_autoptr (AlgLevel) level = NULL;
  g_autoptr (AlgProgram) program = NULL;
  g_autoptr (AlgRun) run = NULL;
  g_autoptr (GError) error = NULL;
  const AlgResult *result;

  if (!alg_cli_parse (context, options, arguments, 1, 1) ||
      (level = alg_cli_load (**arguments)) == NULL)
    return ALG_EXIT_UNUSABLE;
  if (limit < 0)
    return alg_cli_fail (NULL, _ ("--trace-limit cannot be negative"));
  program = text != NULL ? alg_program_parse (text, &error) : alg_program_ref (level->solution);
  if (error != NULL)
    return alg_cli_fail ("--program", "%s", error->message);

  run = alg_run_new (&level->board, program);
  result = alg_run_get_result (run);
  if (!alg_result_is_known (result)) {
    g_autofree char *description = alg_result_describe (result, program);

    return alg_cli_fail (**arguments, "%s", description);
  }

  if (json)
    print_json (**arguments, run, trace, limit);
  else
    print_for_people (level, run, trace, limit);
  return result->outcome == ALG_OUTCOME_WON ? ALG_EXIT_OK : ALG_EXIT_LEVEL_FAILS;
}
