#include "formats/program-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/format-error.h"

#define BYTE_ORDER_MARK 0xfeff

typedef struct {
  const char *text;
  const char *at; /* Where @word starts. */
  GString *word;  /* Empty at the end. */
  guint n_blocks;
  GError **error;
} Parser;

static AlgProgram *parse_list (Parser *parser, guint depth);

static gboolean
is_separator (const char *at)
{
  gunichar character = g_utf8_get_char (at);

  return g_unichar_isspace (character) || character == ';' || character == '\v' ||
         character == BYTE_ORDER_MARK;
}

static void
advance (Parser *parser)
{
  const char *end;

  parser->at += parser->word->len;
  while (is_separator (parser->at))
    parser->at = g_utf8_next_char (parser->at);

  end = parser->at;
  while (strchr ("{}", *end) == NULL && !is_separator (end))
    end = g_utf8_next_char (end);
  if (end == parser->at && *end != '\0')
    end++;
  g_string_append_len (g_string_truncate (parser->word, 0), parser->at, end - parser->at);
}

static gboolean
accept (Parser *parser, const char *word)
{
  if (!g_str_equal (parser->word->str, word))
    return FALSE;
  advance (parser);
  return TRUE;
}

static gboolean
expected (Parser *parser, const char *wanted)
{
  g_autofree char *found = alg_format_excerpt (parser->word->str, -1);

  if (parser->word->len == 0)
    return alg_format_error_set_at (parser->error, ALG_FORMAT_ERROR_SYNTAX, parser->text,
                                    parser->at, _ ("the program ends, but needs %s here"), wanted);
  return alg_format_error_set_at (parser->error, ALG_FORMAT_ERROR_SYNTAX, parser->text, parser->at,
                                  _ ("found “%s”, but the program needs %s here"), found, wanted);
}

static gboolean
parse_body (Parser *parser, AlgBlock *block, guint body, guint depth)
{
  AlgProgram *list;

  if (!accept (parser, "{"))
    return expected (parser, "{");
  if ((list = parse_list (parser, depth + 1)) == NULL)
    return FALSE;
  alg_block_set_body (block, body, list);
  return accept (parser, "}") || expected (parser, "}");
}

static gboolean
parse_for (Parser *parser, AlgBlock *block, guint depth)
{
  guint64 count;

  if (!g_ascii_string_to_unsigned (parser->word->str, 10, 1, ALG_MAX_REPEAT, &count, NULL))
    return expected (parser, _ ("a whole number from 1 to 99"));
  block->count = count;
  advance (parser);
  return parse_body (parser, block, 0, depth);
}

static gboolean
parse_if (Parser *parser, AlgBlock *block, guint depth)
{
  int condition = alg_names_find (alg_condition_names, parser->word->str);

  if (condition < 0 || condition == ALG_CONDITION_DEFAULT)
    return expected (parser, _ ("path-ahead, path-left or path-right"));
  block->bodies[0].condition = (AlgCondition) condition;
  advance (parser);
  return parse_body (parser, block, 0, depth) &&
         (!accept (parser, "else") || parse_body (parser, block, 1, depth));
}

static gboolean
parse_switch (Parser *parser, AlgBlock *block, guint depth)
{
  if (!accept (parser, "{"))
    return expected (parser, "{");

  while (!accept (parser, "}")) {
    int condition = alg_names_find (alg_condition_names, parser->word->str);

    if (condition < 0)
      return expected (parser, _ ("path-ahead, path-left, path-right, default or }"));
    if (block->n_bodies == ALG_MAX_BLOCKS)
      return alg_format_error_set_at (
          parser->error, ALG_FORMAT_ERROR_LIMIT, parser->text, parser->at,
          _ ("A switch has more branches than the limit of %d"), ALG_MAX_BLOCKS);
    alg_block_add_branch (block, (AlgCondition) condition, alg_program_new_empty ());
    advance (parser);
    if (!parse_body (parser, block, block->n_bodies - 1, depth))
      return FALSE;
  }
  return TRUE;
}

static gboolean
parse_block (Parser *parser, GPtrArray *blocks, guint depth)
{
  int action = alg_names_find (alg_action_names, parser->word->str);
  AlgBlock *block;

  if (action <= ALG_ACTION_START)
    return expected (parser, _ ("move-forward, turn-left, turn-right, for, while, if or switch"));
  if (++parser->n_blocks > ALG_MAX_BLOCKS)
    return alg_format_error_set_at (parser->error, ALG_FORMAT_ERROR_LIMIT, parser->text, parser->at,
                                    _ ("A program has more blocks than the limit of %d"),
                                    ALG_MAX_BLOCKS);
  if (depth > ALG_MAX_NESTING)
    return alg_format_error_set_at (parser->error, ALG_FORMAT_ERROR_LIMIT, parser->text, parser->at,
                                    _ ("Blocks are nested deeper than the limit of %d"),
                                    ALG_MAX_NESTING);

  block = alg_block_new ((AlgAction) action);
  g_ptr_array_add (blocks, block);
  advance (parser);
  switch (block->action) {
  case ALG_ACTION_FOR:
    return parse_for (parser, block, depth);
  case ALG_ACTION_WHILE:
    return parse_body (parser, block, 0, depth);
  case ALG_ACTION_IF:
    return parse_if (parser, block, depth);
  case ALG_ACTION_SWITCH:
    return parse_switch (parser, block, depth);
  default:
    return TRUE;
  }
}

static AlgProgram *
parse_list (Parser *parser, guint depth)
{
  g_autoptr (GPtrArray) blocks = alg_block_array_new ();

  while (parser->word->len > 0 && (depth == 1 || !g_str_equal (parser->word->str, "}")))
    if (!parse_block (parser, blocks, depth))
      return NULL;
  return alg_program_new_take (g_steal_pointer (&blocks));
}

AlgProgram *
alg_program_parse (const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) word = g_string_new (NULL);
  Parser parser = { valid, valid, word, .error = error };

  advance (&parser);
  return parse_list (&parser, 1);
}

typedef struct {
  GString *text;
  AlgTextStyle style;
  int depth;
} Printer;

static void print_list (Printer *printer, const AlgProgram *list);

static void
start_line (Printer *printer)
{
  if (printer->text->len > 0 && printer->style == ALG_TEXT_ONE_LINE)
    g_string_append_c (printer->text, ' ');
  else if (printer->text->len > 0)
    g_string_append_printf (printer->text, "\n%*s", printer->depth * 2, "");
}

static void
open_braces (Printer *printer)
{
  g_string_append (printer->text, " {");
  printer->depth++;
}

static void
close_braces (Printer *printer, gboolean empty)
{
  printer->depth--;
  if (!empty)
    start_line (printer);
  g_string_append (printer->text, empty ? " }" : "}");
}

static void
print_body (Printer *printer, const AlgBody *body)
{
  open_braces (printer);
  print_list (printer, body->program);
  close_braces (printer, body->program->length == 0);
}

static void
print_branches (Printer *printer, const AlgBlock *block)
{
  open_braces (printer);
  for (guint i = 0; i < block->n_bodies; i++) {
    start_line (printer);
    g_string_append (printer->text, alg_condition_names[block->bodies[i].condition]);
    print_body (printer, &block->bodies[i]);
  }
  close_braces (printer, block->n_bodies == 0);
}

static void
print_list (Printer *printer, const AlgProgram *list)
{
  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];

    start_line (printer);
    g_string_append (printer->text, alg_action_names[block->action]);
    if (block->action == ALG_ACTION_FOR)
      g_string_append_printf (printer->text, " %u", block->count);
    if (block->action == ALG_ACTION_IF)
      g_string_append_printf (printer->text, " %s",
                              alg_condition_names[block->bodies[0].condition]);

    if (block->action == ALG_ACTION_SWITCH)
      print_branches (printer, block);
    else if (block->n_bodies > 0)
      print_body (printer, &block->bodies[0]);

    if (block->action == ALG_ACTION_IF && block->bodies[1].program->length > 0) {
      g_string_append (printer->text, " else");
      print_body (printer, &block->bodies[1]);
    }
  }
}

char *
alg_program_to_text (const AlgProgram *program, AlgTextStyle style)
{
  Printer printer = { g_string_new (NULL), style };

  print_list (&printer, program);
  return g_string_free (printer.text, FALSE);
}
