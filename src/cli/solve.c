#include <glib/gi18n.h>

#include "cli/best-program.h"
#include "cli/targets.h"
#include "core/count.h"
#include "formats/program-text.h"
#include "solver/solver.h"

#define NOT_GIVEN G_MININT

static void
write_winner (AlgJsonWriter *json, const char *key, const AlgWinner *winner)
{
  if (winner->program == NULL) {
    alg_json_write_raw (json, key, "null");
    return;
  }
  alg_json_begin_object (json, key);
  alg_json_write_count (json, "blocks", winner->blocks);
  alg_json_write_count (json, "cycles", winner->cycles);
  alg_json_write_program (json, "program", winner->program);
  alg_json_end_object (json);
}

static void
print_json (const char *path, const AlgOptimum *optimum, const AlgTargets *targets)
{
  g_autoptr (AlgJsonWriter) json = alg_json_writer_new (ALG_JSON_ONE_LINE);

  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "file", path);
  alg_json_write_string (json, "verdict", alg_verdict_names[optimum->verdict]);
  alg_json_write_boolean (json, "complete",
                          optimum->complete &&
                              (targets == NULL || targets->stop == ALG_STOP_FINISHED));
  alg_json_write_string (json, "stop", alg_stop_names[optimum->stop]);
  alg_json_write_count (json, "provenBlocks", optimum->proven_blocks);
  if (optimum->fewest_blocks > 0)
    alg_json_write_count (json, "fewestBlocks", optimum->fewest_blocks);
  else
    alg_json_write_raw (json, "fewestBlocks", "null");
  alg_json_begin_list (json, "front");
  for (guint i = 0; i < optimum->front->len; i++)
    write_winner (json, NULL, alg_optimum_get_point (optimum, i));
  alg_json_end_list (json);
  write_winner (json, "route", &optimum->route);
  write_winner (json, "folded", &optimum->folded);
  if (targets != NULL)
    alg_cli_write_targets (json, targets);
  alg_json_end_object (json);
  alg_cli_print_json (json);
}

static void
print_front (const AlgOptimum *optimum)
{
  if (optimum->front->len > 0)
    alg_cli_print_styled (ALG_STYLE_BOLD, "%8s %14s  %s\n", _ ("Blocks"), _ ("Cycles"),
                          _ ("Program"));

  for (guint i = 0; i < optimum->front->len; i++) {
    const AlgWinner *point = alg_optimum_get_point (optimum, i);
    g_autofree char *cycles = alg_count_format (point->cycles);
    g_autofree char *text = alg_program_to_text (point->program, ALG_TEXT_ONE_LINE);

    alg_cli_print ("%8u %14s  %s", point->blocks, cycles, text);
    if (point->program == optimum->authored.program)
      alg_cli_print_styled (ALG_STYLE_DIM, "  %s", _ ("(the solution)"));
    alg_cli_print ("\n");
  }
}

static void
print_for_people (const char *path, const AlgOptimum *optimum)
{
  static const AlgStyle styles[] = {
    [ALG_VERDICT_UNDECIDED] = ALG_STYLE_CYAN,      [ALG_VERDICT_OPTIMAL] = ALG_STYLE_GREEN,
    [ALG_VERDICT_SHORTER_EXISTS] = ALG_STYLE_CYAN, [ALG_VERDICT_BEATEN] = ALG_STYLE_YELLOW,
    [ALG_VERDICT_UNSOLVED] = ALG_STYLE_CYAN,       [ALG_VERDICT_UNWINNABLE] = ALG_STYLE_RED,
  };
  g_autofree char *summary = alg_optimum_summarize (optimum);
  guint proven = optimum->proven_blocks, fewest = optimum->fewest_blocks;

  alg_cli_print ("%s: ", path);
  alg_cli_print_styled (styles[optimum->verdict], "%s", summary);
  alg_cli_print ("\n");
  print_front (optimum);

  if (optimum->authored.program != NULL && optimum->verdict != ALG_VERDICT_OPTIMAL) {
    g_autofree char *authored = alg_winner_describe (&optimum->authored);

    /* Translators: %s is such as “7 blocks, 13 cycles”. */
    alg_cli_print (_ ("The solution takes %s.\n"), authored);
  }
  if (fewest > 0 && optimum->verdict != ALG_VERDICT_OPTIMAL)
    alg_cli_print (ngettext ("No program wins with fewer than %u block.\n",
                             "No program wins with fewer than %u blocks.\n", fewest),
                   fewest);
  if (!optimum->complete) {
    alg_cli_print ("%s ", alg_stop_describe (optimum->stop));
    alg_cli_print (
        ngettext ("It is complete up to %u block.\n", "It is complete up to %u blocks.\n", proven),
        proven);
  }
}

static void
show_progress (AlgOptimum *optimum, gpointer data)
{
  g_autofree char *summary = alg_optimum_summarize (optimum);
  guint blocks = optimum->proven_blocks + 1;

  alg_cli_show_progress (ngettext ("Searching programs of %u block… %s",
                                   "Searching programs of %u blocks… %s", blocks),
                         blocks, summary);
}

/* It has a clock of its own, so that a hard solution does not use up its time. */
static AlgTargets *
find_targets (const AlgLevel *level, const AlgSolveOptions *options)
{
  g_autoptr (AlgLevel) puzzle = alg_level_copy (level);
  AlgRunningLimits limits = alg_limits_start (&options->limits, NULL);

  if (options->ignore_starter)
    alg_level_take_starter (puzzle, alg_program_new_empty ());
  alg_cli_show_progress ("%s", _ ("Searching for each cell…"));
  return alg_find_targets (
      puzzle, options->max_blocks > 0 ? options->max_blocks : ALG_DEFAULT_TARGET_BLOCKS, &limits,
      NULL, NULL);
}

static AlgExit
solve (const char *path, const AlgSolveOptions *options, gboolean json, gboolean write,
       gboolean all_targets)
{
  g_autoptr (AlgLevel) level = alg_cli_load (path);
  g_autoptr (AlgOptimum) optimum = NULL;
  g_autoptr (AlgTargets) targets = NULL;
  AlgRunningLimits limits = alg_limits_start (&options->limits, NULL);
  AlgExit status;

  if (level == NULL || !alg_cli_check_mouse (path, level))
    return ALG_EXIT_UNUSABLE;

  optimum = alg_solve (level, options, show_progress, NULL, NULL);
  if (all_targets)
    targets = find_targets (level, options);
  if (json)
    print_json (path, optimum, targets);
  else
    print_for_people (path, optimum);
  if (!json && targets != NULL)
    alg_cli_print_targets (targets);
  status = optimum->verdict == ALG_VERDICT_BEATEN || optimum->verdict == ALG_VERDICT_UNWINNABLE
               ? ALG_EXIT_LEVEL_FAILS
               : ALG_EXIT_OK;
  if (!write)
    return status;

  if (alg_cli_store_best (path, level, optimum, options, &limits, json))
    return status;
  return optimum->front->len == 0 && status != ALG_EXIT_OK ? status : ALG_EXIT_UNUSABLE;
}

AlgExit
alg_cli_solve (GOptionContext *context, char ***arguments)
{
  AlgSolveOptions solving = {};
  gboolean json = FALSE, write = FALSE, all_targets = FALSE;
  int max_blocks = NOT_GIVEN;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object") },
    { "max-blocks", 0, 0, G_OPTION_ARG_INT, &max_blocks,
      N_ ("Search up to N blocks (default: as many as the solution has)"), "N" },
    { "fewest", 0, 0, G_OPTION_ARG_NONE, &solving.fewest_only,
      N_ ("Stop once the fewest blocks are proven") },
    { "ignore-starter", 0, 0, G_OPTION_ARG_NONE, &solving.ignore_starter,
      N_ ("Search as if the level had no starter") },
    { "all-targets", 0, 0, G_OPTION_ARG_NONE, &all_targets,
      N_ ("Also find the fewest blocks with the cheese on each cell (default: up to 7)") },
    { "write", 0, 0, G_OPTION_ARG_NONE, &write,
      N_ ("Store the program with the fewest blocks or, with --max-blocks, the fewest cycles") },
    { NULL },
  };

  alg_cli_add_limit_options (context, &solving.limits);
  if (!alg_cli_parse (context, options, arguments, 1, 1))
    return ALG_EXIT_UNUSABLE;
  if (max_blocks != NOT_GIVEN && (max_blocks < 1 || max_blocks > ALG_MAX_BLOCKS))
    return alg_cli_fail (NULL, _ ("--max-blocks must be from 1 to %d"), ALG_MAX_BLOCKS);
  if (write && g_str_equal (**arguments, "-"))
    return alg_cli_fail (NULL, _ ("--write cannot rewrite standard input"));

  solving.max_blocks = MAX (max_blocks, 0);
  return solve (**arguments, &solving, json, write, all_targets);
}
