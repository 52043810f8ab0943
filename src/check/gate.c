#include "check/gate.h"

#include <glib/gi18n.h>

#include "core/count.h"
#include "core/language.h"
#include "core/score.h"
#include "formats/folder.h"

#define add_error(findings, rule, ...)                                                             \
  alg_findings_add (findings, rule, ALG_SEVERITY_ERROR, __VA_ARGS__)

typedef struct {
  const AlgLevel *level;
  GPtrArray *findings;
  GString *pointer;
  gboolean is_starter;
  AlgActionSet accepted; /* The palette, and what was already reported as missing from it. */
} Walk;

static void
check_faults (const AlgLevel *level, GPtrArray *findings)
{
  for (guint i = 0; level->faults != NULL && i < level->faults->len; i++) {
    const AlgFault *fault = &g_array_index (level->faults, AlgFault, i);
    AlgFinding *finding =
        add_error (findings, ALG_RULE_FORMAT, fault->pointer, "%s", fault->message);

    /* One rewrite mends them all. */
    if (i == 0)
      alg_finding_offer (finding, _ ("Mend the File"), &(AlgEdit){ ALG_EDIT_REWRITE });
  }
}

static void
check_names (const AlgLevel *level, GPtrArray *findings)
{
  if (level->id == NULL || !g_uuid_string_is_valid (level->id)) {
    AlgFinding *finding = add_error (
        findings, ALG_RULE_ID, "/id", "%s",
        level->id == NULL ? _ ("The level has no id")
                          : _ ("The id must be hexadecimal digits in groups of 8-4-4-4-12"));

    alg_finding_offer (finding, _ ("New Id"), &(AlgEdit){ ALG_EDIT_RENEW_ID });
  }
  if (!alg_slug_parse (level->slug, NULL))
    add_error (findings, ALG_RULE_SLUG, "/slug", "%s",
               level->slug == NULL ? _ ("The level has no slug")
                                   : _ ("The slug must be 1 to 16 digits"));
}

/* As JavaScript's trim() sees it. */
static gboolean
is_blank (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar character = g_utf8_get_char (text);

    if (!g_unichar_isspace (character) && character != '\v' && character != 0xfeff)
      return FALSE;
  }
  return TRUE;
}

static void
check_titles (const AlgLevel *level, GPtrArray *findings)
{
  static const char *const dropped_by_game[] = { "__proto__", "constructor", "prototype", NULL };
  guint usable = 0;

  for (guint i = 0; i < level->titles->len; i++) {
    const AlgTitle *title = &g_array_index (level->titles, AlgTitle, i);
    glong units = alg_text_count_utf16 (title->text);
    g_autoptr (GString) pointer = NULL;
    g_autofree char *language = NULL;

    if (g_strv_contains (dropped_by_game, title->locale))
      continue;
    usable++;
    if (units <= ALG_MAX_TITLE_UNITS && !is_blank (title->text))
      continue;

    pointer = g_string_new ("/title");
    alg_json_pointer_append (pointer, title->locale);
    language = alg_locale_get_name (title->locale);
    if (units > ALG_MAX_TITLE_UNITS)
      add_error (findings, ALG_RULE_TITLE, pointer->str,
                 /* Translators: %s is the name of a language. */
                 _ ("The title in %s has a length of %ld, and the game allows %d"), language, units,
                 ALG_MAX_TITLE_UNITS);
    else
      add_error (findings, ALG_RULE_TITLE, pointer->str,
                 /* Translators: %s is the name of a language. */
                 _ ("The title in %s is blank"), language);
  }
  if (usable == 0)
    add_error (findings, ALG_RULE_TITLE, "/title", _ ("The level has no title"));
}

static void
check_figures (const AlgBoard *board, GPtrArray *findings)
{
  AlgPoint mouse = alg_pose_cell (board->mouse), cheese = board->target;

  if (!alg_map_contains (board->map, mouse))
    alg_finding_offer (add_error (findings, ALG_RULE_OFF_MAP, "/player",
                                  _ ("The mouse is outside the map, at column %d, row %d"), mouse.x,
                                  mouse.y),
                       _ ("Move Inside"),
                       &(AlgEdit){ ALG_EDIT_MOVE_MOUSE, .at = alg_map_clamp (board->map, mouse) });
  if (!alg_map_contains (board->map, cheese))
    alg_finding_offer (
        add_error (findings, ALG_RULE_OFF_MAP, "/target",
                   _ ("The cheese is outside the map, at column %d, row %d"), cheese.x, cheese.y),
        _ ("Move Inside"),
        &(AlgEdit){ ALG_EDIT_MOVE_CHEESE, .at = alg_map_clamp (board->map, cheese) });
}

static void
check_allowed (Walk *walk, const AlgBlock *block)
{
  AlgActionSet used = ALG_ACTION_BIT (block->action) |
                      (block->members != NULL ? block->members->hidden_actions : 0);

  for (int action = 0; (used & ~walk->accepted) != 0; action++) {
    AlgFinding *finding;

    if (!(used & ~walk->accepted & ALG_ACTION_BIT (action)))
      continue;
    finding =
        add_error (walk->findings, ALG_RULE_PALETTE, walk->pointer->str,
                   walk->is_starter ? _ ("The starter uses “%s”, which is not an allowed action")
                                    : _ ("The solution uses “%s”, which is not an allowed action"),
                   alg_action_names[action]);
    finding->block = block->id;
    alg_finding_offer (finding, _ ("Allow"),
                       &(AlgEdit){ ALG_EDIT_SET_PALETTE,
                                   .palette = walk->level->palette | ALG_ACTION_BIT (action) });
    walk->accepted |= ALG_ACTION_BIT (action);
  }
}

static const char *
find_block_fault (const AlgBlock *block, gboolean is_starter)
{
  if (block->action == ALG_ACTION_FOR && (block->count < 1 || block->count > ALG_MAX_REPEAT))
    return _ ("A “for” needs a count from 1 to 99");
  if (!is_starter && alg_action_is_loop (block->action) && block->bodies[0].program->length == 0)
    return _ ("A loop in the solution is empty");
  if (!is_starter && block->action == ALG_ACTION_SWITCH && block->n_bodies == 0)
    return _ ("A “switch” in the solution has no branch");
  return NULL;
}

static void
check_list (Walk *walk, const AlgProgram *list)
{
  gsize list_mark = walk->pointer->len;

  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];
    const char *fault = find_block_fault (block, walk->is_starter);
    gsize block_mark;

    g_string_append_printf (g_string_truncate (walk->pointer, list_mark), "/%u", i);
    block_mark = walk->pointer->len;
    check_allowed (walk, block);
    if (fault != NULL)
      add_error (walk->findings, ALG_RULE_BLOCK, walk->pointer->str, "%s", fault)->block =
          block->id;

    for (guint b = 0; b < block->n_bodies; b++) {
      g_string_truncate (walk->pointer, block_mark);
      if (block->action == ALG_ACTION_SWITCH)
        g_string_append_printf (walk->pointer, "/branches/%u/children", b);
      else
        g_string_append (walk->pointer, b == 0 ? "/children" : "/elseChildren");
      check_list (walk, block->bodies[b].program);
    }
  }
}

static void
check_programs (const AlgLevel *level, GPtrArray *findings)
{
  g_autoptr (GString) pointer = g_string_new ("/optimalSolution");
  Walk walk = { level, findings, pointer, .accepted = level->palette };

  if (level->palette == 0) {
    AlgFinding *finding = add_error (findings, ALG_RULE_PALETTE, "/allowedActions",
                                     _ ("The level allows no actions"));

    alg_finding_offer (finding, _ ("Allow All"),
                       &(AlgEdit){ ALG_EDIT_SET_PALETTE, .palette = ALG_ALL_ACTIONS });
    walk.accepted = ALG_ALL_ACTIONS;
  }
  check_list (&walk, level->solution);
  walk.is_starter = TRUE;
  g_string_assign (pointer, "/defaultActions");
  check_list (&walk, level->starter);
}

static void
check_outcome (const AlgLevel *level, const AlgResult *result, GPtrArray *findings)
{
  g_autofree char *description = NULL;
  AlgFinding *finding;

  if (level->solution->length == 0) {
    add_error (findings, ALG_RULE_OUTCOME, "/optimalSolution",
               _ ("No solution has been built yet"));
    return;
  }
  if (result == NULL || result->outcome == ALG_OUTCOME_WON ||
      result->outcome == ALG_OUTCOME_OFF_MAP)
    return;

  description = alg_result_describe (result, level->solution);
  finding =
      add_error (findings, ALG_RULE_OUTCOME, "/optimalSolution",
                 alg_result_is_known (result) ? _ ("The solution does not win. %s")
                                              : _ ("It is not known whether the solution wins. %s"),
                 description);
  finding->block = result->last_block;
  if (alg_result_is_known (result))
    finding->cell = alg_pose_cell (result->end);
}

typedef struct {
  AlgRule rule;
  const char *pointer;
  char *(*format) (guint64 count);
  guint64 stored, measured, max;
} Number;

static void
check_number (const AlgResult *result, const Number *number, GPtrArray *findings)
{
  g_autofree char *measured = NULL;
  g_autofree char *other = NULL;
  AlgFinding *finding;

  if (number->stored == number->measured && number->measured <= number->max)
    return;

  measured = number->format (number->measured);
  other = alg_count_format (number->measured > number->max ? number->max : number->stored);
  if (number->measured > number->max) {
    add_error (findings, number->rule, number->pointer,
               _ ("The solution takes %s, and the game allows %s"), measured, other);
    return;
  }

  if (number->stored == 0)
    finding = add_error (findings, number->rule, number->pointer,
                         _ ("The solution takes %s, but the file has no valid number for that"),
                         measured);
  else
    finding = add_error (findings, number->rule, number->pointer,
                         _ ("The solution takes %s, but the file says %s"), measured, other);
  if (alg_result_is_storable (result))
    alg_finding_offer (
        finding, _ ("Update"),
        &(AlgEdit){ ALG_EDIT_STORE_NUMBERS, .blocks = result->blocks, .cycles = result->cycles });
}

static void
check_numbers (const AlgLevel *level, const AlgResult *result, GPtrArray *findings)
{
  const Number numbers[] = {
    { ALG_RULE_BLOCK_COUNT, "/optimalActionCount", alg_count_format_blocks, level->stored_blocks,
      result->blocks, ALG_MAX_STORED_BLOCKS },
    { ALG_RULE_CYCLE_COUNT, "/optimalIterations", alg_count_format_cycles, level->stored_cycles,
      result->cycles, ALG_MAX_STORED_CYCLES },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    check_number (result, &numbers[i], findings);
}

void
alg_gate_check (const AlgLevel *level, const AlgResult *result, GPtrArray *findings)
{
  check_faults (level, findings);
  check_names (level, findings);
  check_titles (level, findings);
  check_figures (&level->board, findings);
  check_programs (level, findings);
  check_outcome (level, result, findings);
  if (result != NULL && result->outcome == ALG_OUTCOME_WON && level->solution->length > 0)
    check_numbers (level, result, findings);
}
