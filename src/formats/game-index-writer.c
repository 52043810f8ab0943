#include <string.h>

#include "formats/game-index-private.h"

typedef struct {
  const AlgGameIndex *index;
  const char *const *names;
  GHashTable *variables; /* For each of @names. */
  GString *out;
  int copied; /* How much of the old text is dealt with. */
} Writer;

/* The prefix keeps it from being a keyword, or starting with a digit. */
static char *
invent_variable (const char *name, GHashTable *taken, GHashTable *other_words)
{
  g_autofree char *stem = g_strndup (name, strlen (name) - strlen (".json"));
  g_autofree char *base = g_strconcat (g_str_has_prefix (stem, "Level") ? "" : "Level_",
                                       g_strcanon (stem, WORD_CHARACTERS, '_'), NULL);
  char *variable = g_strdup (base);

  for (guint n = g_hash_table_size (taken);
       g_hash_table_contains (taken, variable) || g_hash_table_contains (other_words, variable);) {
    g_free (variable);
    variable = g_strdup_printf ("%s_%u", base, ++n);
  }
  return variable;
}

static GHashTable *
choose_variables (const AlgGameIndex *index, const char *const *names)
{
  GHashTable *variables = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  for (const char *const *name = names; *name != NULL; name++) {
    const Line *line = g_hash_table_lookup (index->runs[RUN_IMPORTS].by_name, *name);

    if (line != NULL) {
      g_hash_table_insert (variables, (char *) *name, g_strdup (line->variable));
      g_hash_table_add (taken, line->variable);
    }
  }
  for (const char *const *name = names; *name != NULL; name++) {
    if (!g_hash_table_contains (variables, *name)) {
      char *variable = invent_variable (*name, taken, index->other_words);

      g_hash_table_insert (variables, (char *) *name, variable);
      g_hash_table_add (taken, variable);
    }
  }
  return variables;
}

static void
copy_span (Writer *writer, int start, int end)
{
  g_string_append_len (writer->out, writer->index->text + start, end - start);
}

static void
copy_up_to (Writer *writer, int offset)
{
  copy_span (writer, writer->copied, offset);
  writer->copied = offset;
}

static char *
escape_name (const char *name, char quote)
{
  GString *text = g_string_new (NULL);

  for (const char *p = name; *p != '\0'; p++) {
    if (g_ascii_iscntrl (*p))
      g_string_append_printf (text, "\\x%02x", *p);
    else
      g_string_append_printf (text, "%s%c", *p == quote || *p == '\\' ? "\\" : "", *p);
  }
  return g_string_free (text, FALSE);
}

/* The code of @model, without its comments at either end, for another file. */
static void
imitate_line (Writer *writer, const Line *model, const char *name, const char *variable)
{
  const char *text = writer->index->text;
  g_autofree char *escaped = escape_name (name, text[model->name_span.end]);
  gboolean name_leads = model->name_span.start < model->variable_span.start;
  Span first = name_leads ? model->name_span : model->variable_span;
  Span second = name_leads ? model->variable_span : model->name_span;

  g_string_append_len (writer->out, text + model->whole.start,
                       (gssize) strspn (text + model->whole.start, " \t"));
  if (name_leads)
    g_string_append_printf (writer->out, "%c%s", text[first.end], escaped);
  else
    g_string_append_printf (writer->out, "import %s", variable);
  copy_span (writer, first.end, second.start);
  g_string_append (writer->out, name_leads ? variable : escaped);
  copy_span (writer, second.end, model->code_end);
}

static void
write_new_code (Writer *writer, RunKind kind, const char *name)
{
  const GPtrArray *lines = writer->index->runs[kind].lines;
  const char *variable = g_hash_table_lookup (writer->variables, name);
  g_autofree char *escaped = escape_name (name, '\'');

  if (lines->len > 0)
    imitate_line (writer, lines->pdata[0], name, variable);
  else if (kind == RUN_IMPORTS)
    g_string_append_printf (writer->out, "import %s from './%s';", variable, escaped);
  else
    g_string_append_printf (writer->out, "\t'%s': { default: %s }", escaped, variable);
}

static gboolean
has_comma (const AlgGameIndex *index, const Line *line)
{
  return index->text[line->code_end] == ',';
}

static void
write_line (Writer *writer, RunKind kind, const char *const *name)
{
  const AlgGameIndex *index = writer->index;
  const GPtrArray *lines = index->runs[kind].lines;
  const Line *line = g_hash_table_lookup (index->runs[kind].by_name, *name);

  if (line != NULL)
    copy_span (writer, line->whole.start, line->code_end);
  else
    write_new_code (writer, kind, *name);

  /* Some formatters leave out the last comma. */
  if (kind == RUN_ENTRIES &&
      (name[1] != NULL || lines->len == 0 || has_comma (index, lines->pdata[lines->len - 1])))
    g_string_append_c (writer->out, ',');

  if (line != NULL)
    copy_span (writer, line->code_end + has_comma (index, line), line->whole.end);
  else
    g_string_append (writer->out, index->line_break);
}

/* Writes the lines from @name on, up to one that the file had already. */
static const char *const *
write_new_lines (Writer *writer, RunKind kind, const char *const *name)
{
  for (; *name != NULL && !alg_game_index_lists (writer->index, *name); name++)
    write_line (writer, kind, name);
  return name;
}

/* The lines that stay share out their old places, and a new line follows the one before it. So
 * comments within the run stay where they are. */
static void
write_run (Writer *writer, RunKind kind)
{
  const Run *run = &writer->index->runs[kind];
  const char *const *name = writer->names;

  copy_up_to (writer, run->start);
  if (kind == RUN_ENTRIES && writer->index->opens_registry && *name != NULL)
    g_string_append (writer->out, writer->index->line_break);
  name = write_new_lines (writer, kind, name);

  for (guint i = 0; i < run->lines->len; i++) {
    const Line *place = run->lines->pdata[i];

    copy_up_to (writer, place->whole.start);
    writer->copied = place->whole.end;
    if (*name != NULL && g_hash_table_contains (writer->variables, place->name)) {
      write_line (writer, kind, name);
      name = write_new_lines (writer, kind, name + 1);
    }
  }
}

GBytes *
alg_game_index_write (const AlgGameIndex *index, const char *const *names)
{
  g_autoptr (GHashTable) variables = choose_variables (index, names);
  Writer writer = { index, names, variables, g_string_new (NULL) };

  write_run (&writer, RUN_IMPORTS);
  write_run (&writer, RUN_ENTRIES);
  g_string_append (writer.out, index->text + writer.copied);
  return g_string_free_to_bytes (writer.out);
}
