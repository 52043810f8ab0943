#include "formats/game-index-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* These are matched against the code, in which comments are blank. */
#define VARIABLE "(?<variable>[\\w$\\x80-\\xff]+)"
#define FILE_NAME                                                                                  \
  "(?<name>(?:(?!\\k<quote>)[^\\\\/]|\\\\[\\\\'\"]|\\\\x[0-7][0-9a-f])+\\.(?i:json))"
#define IMPORT_LINE                                                                                \
  "^\\s*import\\s+" VARIABLE "\\s+from\\s*(?<quote>['\"])\\./" FILE_NAME "\\k<quote>"              \
  "(?:\\s*(?:with|assert)\\s*\\{[^{}]*\\})?;?(?<end>)\\s*\\n"
#define ENTRY_LINE                                                                                 \
  "^\\s*(?<quote>['\"])" FILE_NAME "\\k<quote>\\s*:\\s*\\{\\s*default\\s*:\\s*" VARIABLE           \
  "\\s*\\}(?<end>),?\\s*\\n"
#define OTHER_USE_OF_LEVELS "['\"]\\./[^'\"]*\\.json['\"]|\\.json['\"]\\s*:"
#define EMPTY_REGISTRY "^(?:export +)?const +[\\w$]+[^=\\n]*=\\s*\\{(?<inside>\\s*)\\}"

static void
line_free (gpointer data)
{
  Line *line = data;

  g_free (line->name);
  g_free (line->variable);
  g_free (line);
}

static void
clear_index (gpointer data)
{
  AlgGameIndex *index = data;

  for (int i = 0; i < N_RUNS; i++) {
    g_hash_table_unref (index->runs[i].by_name);
    g_ptr_array_unref (index->runs[i].lines);
  }
  g_bytes_unref (index->source);
  g_free (index->text);
  g_ptr_array_unref (index->names);
  g_hash_table_unref (index->other_words);
}

AlgGameIndex *
alg_game_index_ref (AlgGameIndex *index)
{
  return g_atomic_rc_box_acquire (index);
}

void
alg_game_index_unref (AlgGameIndex *index)
{
  g_atomic_rc_box_release_full (index, clear_index);
}

static char *
skip_string (char *opening)
{
  char *p = opening + 1;

  while (*p != '\0' && *p != *opening && (*p != '\n' || *opening == '`'))
    p += p[0] == '\\' && p[1] != '\0' ? 2 : 1;
  return *p == *opening ? p + 1 : p;
}

/* Blanks comments and template strings. Their line breaks go too, so that a line of the result
 * never starts or ends within one. */
static char *
extract_code (const char *text)
{
  char *code = g_strdup (text);

  for (char *p = code, *end; *p != '\0'; p = end) {
    gboolean is_code = FALSE;

    if (p[0] == '/' && p[1] == '/') {
      end = p + strcspn (p, "\r\n");
    } else if (p[0] == '/' && p[1] == '*') {
      end = strstr (p + 2, "*/");
      end = end != NULL ? end + 2 : p + strlen (p);
    } else {
      end = strchr ("'\"`", *p) != NULL ? skip_string (p) : p + 1;
      is_code = *p != '`';
    }
    if (!is_code)
      memset (p, ' ', end - p);
  }
  return code;
}

static char *
unescape_name (const char *text, Span span)
{
  GString *name = g_string_new (NULL);

  for (const char *p = text + span.start; p < text + span.end; p++) {
    if (p[0] == '\\' && p[1] == 'x') {
      g_string_append_c (name, g_ascii_xdigit_value (p[2]) * 16 + g_ascii_xdigit_value (p[3]));
      p += 3;
    } else {
      p += *p == '\\';
      g_string_append_c (name, *p);
    }
  }
  return g_string_free (name, FALSE);
}

static Span
fetch_span (const GMatchInfo *match, const char *group, int offset)
{
  Span span;

  g_match_info_fetch_named_pos (match, group, &span.start, &span.end);
  return (Span){ span.start + offset, span.end + offset };
}

static Line *
match_line (const GRegex *regex, const char *code, Span whole)
{
  g_autoptr (GMatchInfo) match = NULL;
  Line *line;

  if (!g_regex_match_full (regex, code + whole.start, whole.end - whole.start, 0, 0, &match, NULL))
    return NULL;
  line = g_new (Line, 1);
  line->whole = whole;
  line->name_span = fetch_span (match, "name", whole.start);
  line->variable_span = fetch_span (match, "variable", whole.start);
  line->code_end = fetch_span (match, "end", whole.start).end;
  line->name = unescape_name (code, line->name_span);
  line->variable = g_match_info_fetch_named (match, "variable");
  return line;
}

static gboolean
refuse_at (const AlgGameIndex *index, int offset, const char *reason, GError **error)
{
  return alg_format_error_set_at (error, ALG_FORMAT_ERROR_INVALID, index->text,
                                  index->text + offset, "%s", reason);
}

static gboolean
is_blank (const char *text, Span span)
{
  while (span.start < span.end && g_ascii_isspace (text[span.start]))
    span.start++;
  return span.start == span.end;
}

static const Line *
get_last_line (const Run *run)
{
  return run->lines->len > 0 ? run->lines->pdata[run->lines->len - 1] : NULL;
}

/* Takes over @line. */
static gboolean
add_line (AlgGameIndex *index, RunKind kind, Line *line, const char *code, GError **error)
{
  Run *run = &index->runs[kind];
  const Line *previous = get_last_line (run);

  g_ptr_array_add (run->lines, line);
  if (previous == NULL)
    run->start = line->whole.start;
  if (!g_hash_table_insert (run->by_name, line->name, line))
    return refuse_at (index, line->whole.start, _ ("The level is listed twice"), error);
  if (kind == RUN_ENTRIES && previous != NULL &&
      !is_blank (code, (Span){ previous->whole.end, line->whole.start }))
    return refuse_at (index, previous->whole.end, _ ("Other code stands between the levels"),
                      error);
  return TRUE;
}

static void
note_words (AlgGameIndex *index, const char *code, Span span)
{
  for (int at = span.start; at < span.end; at++) {
    int length = (int) strspn (code + at, WORD_CHARACTERS);

    if (length > 0)
      g_hash_table_add (index->other_words, g_strndup (code + at, length));
    at += length;
  }
}

static gboolean
read_lines (AlgGameIndex *index, const char *code, int start, GError **error)
{
  g_autoptr (GRegex) import = g_regex_new (IMPORT_LINE, G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) entry = g_regex_new (ENTRY_LINE, G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) other_use = g_regex_new (OTHER_USE_OF_LEVELS, G_REGEX_RAW, 0, NULL);

  for (Span span = { start, start }; code[span.start] != '\0'; span.start = span.end) {
    gboolean fits = TRUE;
    Line *line;

    span.end += (int) strcspn (code + span.start, "\n");
    span.end += code[span.end] == '\n';
    if ((line = match_line (import, code, span)) != NULL)
      fits = add_line (index, RUN_IMPORTS, line, code, error);
    else if ((line = match_line (entry, code, span)) != NULL)
      fits = add_line (index, RUN_ENTRIES, line, code, error);
    else if (g_regex_match_full (other_use, code + span.start, span.end - span.start, 0, 0, NULL,
                                 NULL))
      fits = refuse_at (index, span.start, _ ("The line is not one that the game writes"), error);
    else
      note_words (index, code, span);
    if (!fits)
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_pairs (const AlgGameIndex *index, const Run *run, const Run *other_run, GError **error)
{
  for (guint i = 0; i < run->lines->len; i++) {
    const Line *line = run->lines->pdata[i];
    const Line *partner = g_hash_table_lookup (other_run->by_name, line->name);

    if (partner == NULL || !g_str_equal (partner->variable, line->variable))
      return refuse_at (index, line->whole.start,
                        _ ("The level needs both an import and an entry, with one variable"),
                        error);
  }
  return TRUE;
}

/* The start of the first line from @start that is not a comment. */
static int
skip_heading (const char *text, const char *code, int start)
{
  for (;;) {
    Span line = { start, start + (int) strcspn (code + start, "\n") };

    if (code[line.end] == '\0' || !is_blank (code, line) || is_blank (text, line))
      return start;
    start = line.end + 1;
  }
}

/* With no line to go by, the registry is the only empty object that the file declares. */
static gboolean
find_empty_runs (AlgGameIndex *index, const char *code, int start, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new (EMPTY_REGISTRY, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gboolean found = g_regex_match (regex, code + start, 0, &match);
  Span inside = found ? fetch_span (match, "inside", start) : (Span){};
  const char *line_break;

  if (!found || g_match_info_next (match, NULL)) {
    g_set_error_literal (error, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_FOREIGN,
                         _ ("It has no list of levels"));
    return FALSE;
  }
  line_break = g_strrstr_len (code + inside.start, inside.end - inside.start, "\n");
  index->opens_registry = line_break == NULL;
  index->runs[RUN_ENTRIES].start = line_break != NULL ? (int) (line_break + 1 - code) : inside.end;
  index->runs[RUN_IMPORTS].start = skip_heading (index->text, code, start);
  return TRUE;
}

static gboolean
parse (AlgGameIndex *index, GError **error)
{
  g_autofree char *code = extract_code (index->text);
  int start = g_str_has_prefix (code, BYTE_ORDER_MARK) ? (int) strlen (BYTE_ORDER_MARK) : 0;
  const Run *imports = &index->runs[RUN_IMPORTS], *entries = &index->runs[RUN_ENTRIES];

  if (!read_lines (index, code, start, error) || !check_pairs (index, imports, entries, error) ||
      !check_pairs (index, entries, imports, error))
    return FALSE;
  if (entries->lines->len == 0)
    return find_empty_runs (index, code, start, error);
  if (get_last_line (imports)->whole.end > entries->start)
    return refuse_at (index, get_last_line (imports)->whole.start,
                      _ ("The import comes after the list of levels"), error);

  for (guint i = 0; i < entries->lines->len; i++)
    g_ptr_array_add (index->names, ((Line *) entries->lines->pdata[i])->name);
  return TRUE;
}

AlgGameIndex *
alg_game_index_read (GBytes *bytes, GError **error)
{
  g_autoptr (AlgGameIndex) index = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (!g_utf8_validate_len (data, size, NULL)) {
    g_set_error_literal (error, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_SYNTAX,
                         _ ("It is not UTF-8 text"));
    return NULL;
  }

  index = g_atomic_rc_box_new0 (AlgGameIndex);
  index->source = g_bytes_ref (bytes);
  index->text = g_strndup (size > 0 ? data : "", size);
  index->line_break = strstr (index->text, "\r\n") != NULL ? "\r\n" : "\n";
  index->names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  index->other_words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (int i = 0; i < N_RUNS; i++)
    index->runs[i] = (Run){ g_ptr_array_new_with_free_func (line_free),
                            g_hash_table_new (g_str_hash, g_str_equal) };
  return parse (index, error) ? g_steal_pointer (&index) : NULL;
}

GBytes *
alg_game_index_get_source (const AlgGameIndex *index)
{
  return index->source;
}

const char *const *
alg_game_index_get_names (const AlgGameIndex *index)
{
  return (const char *const *) index->names->pdata;
}

gboolean
alg_game_index_lists (const AlgGameIndex *index, const char *name)
{
  return g_hash_table_contains (index->runs[RUN_ENTRIES].by_name, name);
}
