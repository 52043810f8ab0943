/* The two texts are walked side by side. What stays is copied from the old one, together with the
 * gaps around it: the white space, commas and colons. An added list or object borrows its gaps from
 * a model, which is the nearest old one of the same shape. */

#include "formats/json-layout.h"

#include <string.h>

#include "formats/json-pairing.h"
#include "formats/json-writer.h"

typedef struct {
  const char *start, *end;
} Text;

/* People and formatters lay out alike the containers that agree in all of these. */
enum {
  SHAPE_MEMBER = 1 << 0,
  SHAPE_OBJECT = 1 << 1,
  SHAPE_NESTED = 1 << 2,
  SHAPE_SPECIAL = 1 << 3, /* The title among objects, and the map among lists. */
  N_SHAPES = 1 << 4,
};

typedef struct {
  GString *out;
  GPtrArray *models[N_SHAPES]; /* AlgSpan that are not empty, in the order of the text. */

  /* The file's habits. */
  Text colon;
  char *line_break, *indented_break;
  gboolean escapes_text, escapes_in_capitals;
} Writer;

/* Where a value goes. */
typedef struct {
  const AlgSpan *owner;         /* The old container, or the model of an added one; or NULL. */
  const AlgSpan *neighbours[2]; /* The old items on either side, or NULL. */
  const char *near;             /* In the old text. */
  gboolean on_one_line;
} Place;

static void write_added (Writer *writer, const AlgSpan *new, const Place *place);
static void write_changed (Writer *writer, const AlgSpan *old, const AlgSpan *new,
                           const Place *place);

static Text
text_of (const char *string)
{
  return (Text){ string, string + strlen (string) };
}

static void
append (Writer *writer, Text text)
{
  g_string_append_len (writer->out, text.start, text.end - text.start);
}

static const char *
find_break (Text text)
{
  while (text.start < text.end && !alg_is_line_break (*text.start))
    text.start++;
  return text.start;
}

static gboolean
has_break (Text text)
{
  return find_break (text) < text.end;
}

/* @at is at a line break. */
static const char *
skip_break (const char *at)
{
  return at + (at[0] == '\r' && at[1] == '\n' ? 2 : 1);
}

static gsize
measure_indent (const char *line)
{
  const char *end = line;

  while (*end == ' ' || *end == '\t')
    end++;
  return end - line;
}

/* Gaps */

/* The gap before item @index of @container; after the last item, that before the bracket. */
static Text
get_gap (const AlgSpan *container, guint index)
{
  const AlgSpan *item = &container->items[index];
  const char *start = index > 0 ? item[-1].end : container->start + 1;

  if (index == container->n_items)
    return (Text){ start, container->end - 1 };
  return (Text){ start, item->key != NULL ? item->key_start : item->start };
}

/* Copies a gap to a new place: without its empty lines, and with @indent for the first @old_indent
 * characters of the others. */
static void
borrow_gap (Writer *writer, Text gap, gsize old_indent, const char *indent)
{
  const char *at = find_break (gap);

  append (writer, (Text){ gap.start, at });
  while (at < gap.end) {
    const char *line = skip_break (at), *end = find_break ((Text){ line, gap.end });

    if (end == gap.end || line + measure_indent (line) < end) {
      append (writer, (Text){ at, line });
      g_string_append (writer->out, indent);
      append (writer, (Text){ line + MIN (old_indent, measure_indent (line)), end });
    }
    at = end;
  }
}

static gboolean
likes_spaces (const Writer *writer)
{
  return writer->colon.end[-1] == ' ';
}

static const char *
get_plain_comma (const Writer *writer)
{
  return likes_spaces (writer) ? ", " : ",";
}

/* Writes a gap with a comma, as @model has it before item @index or as near to there as it can. */
static void
borrow_comma (Writer *writer, const AlgSpan *model, guint index, gsize old_indent,
              const char *indent)
{
  if (model->n_items > 1) {
    borrow_gap (writer, get_gap (model, CLAMP (index, 1, model->n_items - 1)), old_indent, indent);
  } else if (has_break (get_gap (model, 0))) {
    g_string_append_c (writer->out, ',');
    borrow_gap (writer, get_gap (model, 0), old_indent, indent);
  } else {
    g_string_append (writer->out, get_plain_comma (writer));
  }
}

/* Of the gaps around the items that were removed from @first up to @index, the one that breaks the
 * line stays, so that the lines before and after stay too. */
static Text
choose_gap (const AlgSpan *container, guint first, guint index)
{
  Text chosen = get_gap (container, index);

  for (guint i = MAX (first, 1); i < index; i++) {
    Text gap = get_gap (container, i);

    if (has_break (gap) && (!has_break (chosen) || gap.end - gap.start > chosen.end - chosen.start))
      chosen = gap;
  }
  return chosen;
}

/* The gap between a key and a scalar in @object, which may be NULL; else @fallback. */
static Text
find_colon (const AlgSpan *object, Text fallback)
{
  for (guint i = 0; object != NULL && i < object->n_items; i++) {
    Text colon = { object->items[i].key_end, object->items[i].start };

    if (object->items[i].scalar != NULL && !has_break (colon))
      return colon;
  }
  return fallback;
}

/* Models */

static guint
get_shape (const AlgSpan *span)
{
  guint shape = span->key != NULL ? SHAPE_MEMBER : 0;

  if (alg_span_is_list (span))
    return shape | (span->items[0].scalar == NULL ? SHAPE_NESTED : 0) |
           (alg_span_is_list (&span->items[0]) ? SHAPE_SPECIAL : 0);

  for (guint i = 0; i < span->n_items; i++)
    if (span->items[i].scalar == NULL)
      shape |= SHAPE_NESTED;
  return shape | SHAPE_OBJECT | (alg_span_has_key (span, "\"title\"") ? SHAPE_SPECIAL : 0);
}

static void
collect_models (Writer *writer, const AlgSpan *container)
{
  for (guint i = 0; i < container->n_items; i++) {
    AlgSpan *item = &container->items[i];

    if (item->n_items > 0) {
      g_ptr_array_add (writer->models[get_shape (item)], item);
      collect_models (writer, item);
    }
  }
}

/* The first of @models from @near on, or else the last. */
static const AlgSpan *
find_nearest (const GPtrArray *models, const char *near)
{
  guint low = 0, high = models->len;

  if (models->len == 0)
    return NULL;
  while (low < high) {
    guint middle = (low + high) / 2;

    if (((const AlgSpan *) models->pdata[middle])->start < near)
      low = middle + 1;
    else
      high = middle;
  }
  return models->pdata[MIN (low, models->len - 1)];
}

static const AlgSpan *
find_model (const Writer *writer, const AlgSpan *new, const Place *place)
{
  const AlgSpan *model;
  guint shape;

  if (new->n_items == 0)
    return NULL;
  shape = get_shape (new);
  for (gsize i = 0; i < G_N_ELEMENTS (place->neighbours); i++) {
    model = place->neighbours[i];
    if (model != NULL && model->n_items > 0 && get_shape (model) == shape)
      return model;
  }
  model = find_nearest (writer->models[shape], place->near);
  return model != NULL && model->has_breaks && place->on_one_line ? NULL : model;
}

/* What was added */

static void
write_token (Writer *writer, Text token)
{
  for (const char *p = token.start; p < token.end; p = g_utf8_next_char (p)) {
    if (writer->escapes_text && (guchar) *p >= 0x80)
      alg_json_append_escape (writer->out, g_utf8_get_char (p), writer->escapes_in_capitals);
    else
      append (writer, (Text){ p, g_utf8_next_char (p) });
  }
}

/* Of the line that is being written. */
static char *
copy_indent (const Writer *writer)
{
  const char *line = writer->out->str + writer->out->len;

  while (line > writer->out->str && !alg_is_line_break (line[-1]))
    line--;
  return g_strndup (line, measure_indent (line));
}

static void
write_added_item (Writer *writer, const AlgSpan *new, const Place *place)
{
  if (new->key != NULL) {
    const AlgSpan *model = find_model (writer, new, place);
    Text colon = model != NULL ? (Text){ model->key_end, model->start } : writer->colon;

    write_token (writer, (Text){ new->key_start, new->key_end });
    /* Some put an opening bracket on a line of its own. */
    if (model != NULL && has_break (colon) && !place->on_one_line) {
      g_autofree char *indent = copy_indent (writer);

      borrow_gap (writer, colon, measure_indent (model->line), indent);
    } else {
      append (writer, find_colon (place->owner, writer->colon));
    }
  }
  write_added (writer, new, place);
}

static void
write_items_like (Writer *writer, const AlgSpan *new, const AlgSpan *model)
{
  g_autofree char *indent = model->has_breaks ? copy_indent (writer) : NULL;
  gsize old_indent = model->has_breaks ? measure_indent (model->line) : 0;
  Place place = { model, .near = model->start, .on_one_line = !model->has_breaks };

  borrow_gap (writer, get_gap (model, 0), old_indent, indent);
  for (guint i = 0; i < new->n_items; i++) {
    if (i > 0)
      borrow_comma (writer, model, i, old_indent, indent);
    write_added_item (writer, &new->items[i], &place);
  }
  borrow_gap (writer, get_gap (model, model->n_items), old_indent, indent);
}

static void
write_items_on_lines (Writer *writer, const AlgSpan *new, const char *near)
{
  g_autofree char *indent = copy_indent (writer);

  for (guint i = 0; i < new->n_items; i++) {
    g_string_append (writer->out, i > 0 ? "," : "");
    borrow_gap (writer, text_of (writer->indented_break), 0, indent);
    write_added_item (writer, &new->items[i], &(Place){ .near = near });
  }
  borrow_gap (writer, text_of (writer->line_break), 0, indent);
}

static void
write_items_on_one_line (Writer *writer, const AlgSpan *new, const char *near)
{
  const char *padding = alg_span_is_object (new) && likes_spaces (writer) ? " " : "";

  for (guint i = 0; i < new->n_items; i++) {
    g_string_append (writer->out, i > 0 ? get_plain_comma (writer) : padding);
    write_added_item (writer, &new->items[i], &(Place){ .near = near, .on_one_line = TRUE });
  }
  g_string_append (writer->out, padding);
}

static void
write_added (Writer *writer, const AlgSpan *new, const Place *place)
{
  const AlgSpan *model = find_model (writer, new, place);

  if (new->n_items == 0) {
    write_token (writer, (Text){ new->start, new->end });
    return;
  }

  g_string_append_c (writer->out, *new->start);
  if (model != NULL)
    write_items_like (writer, new, model);
  else if (new->has_breaks && !place->on_one_line)
    write_items_on_lines (writer, new, place->near);
  else
    write_items_on_one_line (writer, new, place->near);
  g_string_append_c (writer->out, new->end[-1]);
}

/* What was there */

static void
write_kept_items (Writer *writer, const AlgSpan *old, const AlgSpan *new)
{
  g_autoptr (GArray) pairs = alg_span_pair_items (old, new);
  guint next = 0; /* The first old item that is neither written nor passed. */

  append (writer, get_gap (old, 0));
  for (guint i = 0; i < pairs->len; i++) {
    const AlgPair *pair = &g_array_index (pairs, AlgPair, i);
    guint index = pair->old != NULL ? (guint) (pair->old - old->items) : 0;
    Place place = { old,
                    { next > 0 ? &old->items[next - 1] : NULL,
                      next < old->n_items ? &old->items[next] : NULL },
                    old->start,
                    !old->has_breaks };

    if (i > 0 && index > 0)
      append (writer, choose_gap (old, next, index));
    else if (i > 0)
      borrow_comma (writer, old, next, 0, "");

    if (pair->old == NULL) {
      write_added_item (writer, pair->new, &place);
      continue;
    }
    if (pair->old->key != NULL)
      append (writer, (Text){ pair->old->key_start, pair->old->start });
    write_changed (writer, pair->old, pair->new, &place);
    next = index + 1;
  }
  append (writer, get_gap (old, old->n_items));
}

/* A NULL @new leaves @old as it is. */
static void
write_changed (Writer *writer, const AlgSpan *old, const AlgSpan *new, const Place *place)
{
  gboolean same_kind =
      (new != NULL) && (old->scalar == new->scalar) && (*old->start == *new->start);

  if (new == NULL || (same_kind && old->n_items == 0 && new->n_items == 0)) {
    append (writer, (Text){ old->start, old->end });
  } else if (same_kind && old->n_items > 0 && new->n_items > 0) {
    g_string_append_c (writer->out, *old->start);
    write_kept_items (writer, old, new);
    g_string_append_c (writer->out, old->end[-1]);
  } else {
    write_added (writer, new, place);
  }
}

/* A file escapes its text if it has no character beyond ASCII but in escapes. */
static void
learn_escapes (Writer *writer, const AlgSpan *root)
{
  for (const char *p = root->start; p < root->end; p++) {
    if ((guchar) *p >= 0x80) {
      writer->escapes_text = FALSE;
      return;
    }
    if (*p != '\\')
      continue;
    p++;
    if (*p != 'u')
      continue;
    writer->escapes_text |= p[1] != '0' || p[2] != '0' || p[3] >= '8';
    for (int digit = 1; digit <= 4; digit++)
      writer->escapes_in_capitals |= g_ascii_isupper (p[digit]);
  }
}

static void
learn_habits (Writer *writer, const AlgSpan *root)
{
  const char *first_break = find_break ((Text){ root->start, root->end });
  const char *second_line = skip_break (first_break);
  const char *line = root->items[root->n_items - 1].line;
  gsize outer = MIN (measure_indent (root->line), measure_indent (line));
  g_autofree char *step = g_strndup (line + outer, measure_indent (line) - outer);

  writer->line_break = g_strndup (first_break, second_line - first_break);
  writer->indented_break = g_strconcat (writer->line_break, step, NULL);
  writer->colon = find_colon (root, text_of (": "));
  learn_escapes (writer, root);
}

GBytes *
alg_json_keep_layout (GBytes *old_text, const char *new_text)
{
  const char *text = g_bytes_get_data (old_text, NULL);
  gsize length = g_bytes_get_size (old_text);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (1024);
  g_autoptr (AlgSpan) old = alg_span_parse (text, strings);
  g_autoptr (AlgSpan) new = alg_span_parse (new_text, strings);
  Writer writer = { g_string_sized_new (length) };

  for (int shape = 0; shape < N_SHAPES; shape++)
    writer.models[shape] = g_ptr_array_new ();
  collect_models (&writer, old);
  learn_habits (&writer, old);

  append (&writer, (Text){ text, old->start });
  write_changed (&writer, old, new, &(Place){ .near = text });
  append (&writer, (Text){ old->end, text + length });

  for (int shape = 0; shape < N_SHAPES; shape++)
    g_ptr_array_unref (writer.models[shape]);
  g_free (writer.line_break);
  g_free (writer.indented_break);
  return g_string_free_to_bytes (writer.out);
}
