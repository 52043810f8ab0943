#include "export/html-program.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/count.h"
#include "core/score.h"
#include "export/html.h"
#include "formats/program-text.h"
#include "solver/optimum.h"

/* Deeper blocks would leave a phone's screen, so they show their depth as a number. */
#define MAX_INDENTS 6

/* In blocks. Nobody reads the costs of a longer program, and a found one is given as text alone. */
#define MAX_DETAILED_SIZE 200

static void add_blocks (GString *html, const AlgCard *card, const AlgProgram *program, guint depth);

/* In the words of the window. */
static void
open_row (GString *html, guint depth)
{
  g_string_append (html, "<p><span>");
  if (depth > MAX_INDENTS)
    g_string_append_printf (html, "<sup>%u</sup> ", depth);
}

static void
add_block_row (GString *html, const AlgCard *card, const AlgBlock *block, guint depth)
{
  const char *const change_labels[] = { NULL, _ ("added"), _ ("removed"), _ ("changed") };
  AlgBlockChange change =
      card->changes != NULL ? alg_program_diff_get (card->changes, block->id) : ALG_BLOCK_SAME;

  open_row (html, depth);
  alg_html_add (html, "%s", alg_action_label (block->action));
  if (block->action == ALG_ACTION_FOR)
    alg_html_add (html, " <b>%u</b>", block->count);
  if (block->action == ALG_ACTION_IF)
    alg_html_add (html, " <b>%s</b>", alg_condition_label (block->bodies[0].condition));
  if (!alg_block_is_editable (block))
    alg_html_add (html, " <i>%s</i>", _ ("locked"));
  if (change != ALG_BLOCK_SAME)
    alg_html_add (html, " <mark>%s</mark>", change_labels[change]);
  g_string_append (html, "</span>");

  if (card->profile != NULL && card->program->size <= MAX_DETAILED_SIZE) {
    g_autofree char *cost = alg_block_profile_describe (
        alg_profile_get_block (card->profile, block->id), alg_count_format_cycles);

    alg_html_add (html, " <small>%s</small>", cost);
  }
}

static void
add_bodies (GString *html, const AlgCard *card, const AlgBlock *block, guint depth)
{
  for (guint i = 0; i < block->n_bodies; i++) {
    const AlgBody *body = &block->bodies[i];

    if (block->action == ALG_ACTION_SWITCH) {
      open_row (html, depth);
      alg_html_add (html, "<b>%s</b></span>", alg_condition_label (body->condition));
    } else if (i > 0 && body->program->length > 0) {
      open_row (html, depth);
      alg_html_add (html, "%s</span>", C_ ("block", "else"));
    } else if (i > 0) {
      continue;
    }
    add_blocks (html, card, body->program, depth + 1);
  }
}

/* Rows and items close themselves, which saves a fifth of a program's markup. */
static void
add_blocks (GString *html, const AlgCard *card, const AlgProgram *program, guint depth)
{
  g_string_append (html, depth > MAX_INDENTS ? "<ol class=deep>" : "<ol>");
  for (guint i = 0; i < program->length; i++) {
    const AlgBlock *block = program->blocks[i];

    g_string_append_printf (html, "<li class=%s>", alg_action_names[block->action]);
    add_block_row (html, card, block, depth);
    add_bodies (html, card, block, depth);
  }
  g_string_append (html, "</ol>");
}

static void
add_totals (GString *html, const AlgCard *card)
{
  const AlgResult *result =
      card->profile != NULL ? alg_run_get_result (card->profile->run) : card->result;
  guint blocks = alg_program_count_blocks (card->program);
  gboolean is_known = result != NULL && alg_result_is_known (result);
  g_autofree char *totals =
      is_known ? alg_winner_describe (&(AlgWinner){ .blocks = blocks, .cycles = result->cycles })
               : alg_count_format_blocks (blocks);

  alg_html_add (html, "<p class='totals'>%s</p>", totals);
  if (is_known && result->outcome != ALG_OUTCOME_WON) {
    g_autofree char *failure = alg_result_describe (result, card->program);

    alg_html_add (html, "<p class='failure'>%s</p>", failure);
  }
}

void
alg_html_add_program_text (GString *html, const AlgProgram *program)
{
  g_autofree char *text = alg_program_to_text (program, ALG_TEXT_ONE_LINE);
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  g_string_append (html, "<code>");
  for (char **word = words; *word != NULL; word++) {
    if (word != words)
      g_string_append_c (html, ' ');
    /* A browser would break the line at a hyphen. */
    if (strchr (*word, '-') != NULL)
      alg_html_add (html, "<b>%s</b>", *word);
    else
      alg_html_add (html, "%s", *word);
  }
  g_string_append (html, "</code>");
}

void
alg_html_add_card (GString *html, const AlgCard *card)
{
  static const char *const classes[] = { "solution", "starter", "rival", "caught", "witness" };
  gboolean is_found = card->kind != ALG_CARD_SOLUTION && card->kind != ALG_CARD_STARTER;

  alg_html_add (html, "<div class='card %s'><h4>%s</h4>", classes[card->kind], card->title);
  if (card->program->length > 0)
    add_totals (html, card);
  if (card->program->length > 0 && (!is_found || card->program->size <= MAX_DETAILED_SIZE)) {
    g_string_append (html, "<div class='blocks'>");
    add_blocks (html, card, card->program, 0);
    g_string_append (html, "</div>");
  }
  if (is_found) {
    alg_html_add (html, "<details><summary>%s</summary>", _ ("As text"));
    alg_html_add_program_text (html, card->program);
    g_string_append (html, "</details>");
  }
  g_string_append (html, "</div>\n");
}
