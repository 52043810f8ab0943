#include <string.h>

#include "formats/json-bulk.h"
#include "formats/json-layout.h"
#include "formats/level-json.h"

#define MAX_FIELDS 16

typedef enum {
  NOT_OURS, /* If the file had this key, its text goes back as it was. */
  DROPPED,
  IF_PRESENT, /* The value is the default, so a file that left it out still does. */
  ALWAYS,
} Presence;

typedef struct {
  const char *key;
  Presence presence;
} Field;

/* Goes through an object's keys in the file's order, with new ones in the order of @fields. */
typedef struct {
  AlgJsonWriter *json;
  const AlgMembers *members;
  const Field *fields;
  int n_fields;
  guint next_member;
  int next_field; /* The first that may still be due as a new key. */
  gboolean written[MAX_FIELDS];
  const char *key, *old_text;
} Object;

typedef enum {
  AS_SOLUTION,
  AS_STARTER,
  AS_PLAIN_SOLUTION, /* Without what a file had. */
} ProgramStyle;

static void write_list (AlgJsonWriter *json, const char *key, const AlgProgram *list,
                        ProgramStyle style);

static Presence
needed_if (gboolean needed)
{
  return needed ? ALWAYS : IF_PRESENT;
}

static void
write_kept_text (AlgJsonWriter *json, const AlgMember *member)
{
  g_autoptr (AlgJsonDocument) document = NULL;
  gsize length = strlen (member->text);

  if ((member->text[0] != '{' && member->text[0] != '[') || length >= ALG_MIN_BULK_BYTES) {
    alg_json_write_raw (json, member->key, member->text);
    return;
  }
  document = alg_json_document_parse (member->text, length, NULL);
  alg_json_write_node (json, member->key, document, document->root);
}

static Object
begin_object (AlgJsonWriter *json, const char *key, const AlgMembers *members, const Field *fields,
              int n_fields)
{
  alg_json_begin_object (json, key);
  return (Object){ json, members, fields, n_fields };
}

static gboolean
is_new_field (const Object *object, guint field)
{
  return object->fields[field].presence == ALWAYS && !object->written[field] &&
         alg_members_find (object->members, object->fields[field].key) == NULL;
}

static int
find_field (const Object *object, const char *key)
{
  for (int field = 0; field < object->n_fields; field++)
    if (object->fields[field].presence != NOT_OURS && g_str_equal (object->fields[field].key, key))
      return field;
  return -1;
}

static int
start_field (Object *object, guint field, const char *old_text)
{
  object->key = object->fields[field].key;
  object->old_text = old_text;
  object->next_field = (int) field + 1;
  object->written[field] = TRUE;
  return (int) field;
}

/* The next field for the caller to write, or -1 once the object is closed. A new key comes right
 * after the nearest field before it that the file has. */
static int
next_field (Object *object)
{
  while (TRUE) {
    const AlgMember *member;
    int field;

    for (field = object->next_field; field < object->n_fields; field++) {
      if (is_new_field (object, field))
        return start_field (object, field, NULL);
      if (object->fields[field].presence != NOT_OURS &&
          alg_members_find (object->members, object->fields[field].key) != NULL)
        break;
    }
    object->next_field = object->n_fields;

    if (object->members == NULL || object->next_member == object->members->length) {
      alg_json_end_object (object->json);
      return -1;
    }

    member = &object->members->items[object->next_member++];
    field = find_field (object, member->key);
    if (field < 0)
      write_kept_text (object->json, member);
    else if (object->fields[field].presence == DROPPED)
      object->next_field = field + 1;
    else
      return start_field (object, field, member->text);
  }
}

/* Keeps a spelling such as 3.0 for as long as the value is the same. */
static void
write_number (const Object *object, gint64 value)
{
  gint64 old_value;

  if (object->old_text != NULL && alg_json_spelling_get_whole (object->old_text, &old_value) &&
      old_value == value)
    alg_json_write_raw (object->json, object->key, object->old_text);
  else
    alg_json_write_int (object->json, object->key, value);
}

static void
write_branches (AlgJsonWriter *json, const AlgBlock *block, ProgramStyle style)
{
  alg_json_begin_list (json, "branches");
  for (guint i = 0; i < block->n_bodies; i++) {
    const AlgBody *body = &block->bodies[i];
    const AlgMembers *members = style != AS_PLAIN_SOLUTION ? body->members : NULL;
    const Field fields[] = {
      { "condition", ALWAYS },
      { "children",
        needed_if (style != AS_STARTER || members == NULL || body->program->length > 0) },
    };
    Object object = begin_object (json, NULL, members, fields, G_N_ELEMENTS (fields));

    for (int field; (field = next_field (&object)) >= 0;) {
      if (field == 0)
        alg_json_write_string (json, object.key, alg_condition_names[body->condition]);
      else
        write_list (json, object.key, body->program, style);
    }
  }
  alg_json_end_list (json);
}

static void
write_block (AlgJsonWriter *json, const AlgBlock *block, ProgramStyle style)
{
  enum {
    ACTION,
    MOVABLE,
    MODIFIABLE,
    COUNT,
    CONDITION,
    CHILDREN,
    ELSE_CHILDREN,
    BRANCHES
  };
  Field fields[] = {
    { "action", ALWAYS }, { "movable" },  { "modifiable" },   { "count" },
    { "condition" },      { "children" }, { "elseChildren" }, { "branches" },
  };
  const AlgMembers *members = style != AS_PLAIN_SOLUTION ? block->members : NULL;
  gboolean is_new = members == NULL;
  gboolean is_starter = style == AS_STARTER;
  Object object;

  if (is_starter) {
    fields[MOVABLE].presence = ALWAYS;
    fields[MODIFIABLE].presence = needed_if (!block->modifiable);
  }
  if (block->action == ALG_ACTION_FOR)
    fields[COUNT].presence = needed_if (is_new || block->count != (is_starter ? 1 : 0));
  if (block->action == ALG_ACTION_IF) {
    fields[CONDITION].presence =
        needed_if (is_new || block->bodies[0].condition != ALG_CONDITION_PATH_AHEAD);
    fields[ELSE_CHILDREN].presence = needed_if (is_new || block->bodies[1].program->length > 0);
  }
  if (block->action == ALG_ACTION_SWITCH)
    fields[BRANCHES].presence = needed_if (is_new || block->n_bodies > 0);
  else if (block->n_bodies > 0)
    fields[CHILDREN].presence = needed_if (is_new || block->bodies[0].program->length > 0);

  object = begin_object (json, NULL, members, fields, G_N_ELEMENTS (fields));
  for (int field; (field = next_field (&object)) >= 0;) {
    if (field == ACTION)
      alg_json_write_string (json, object.key, alg_action_names[block->action]);
    else if (field == MOVABLE || field == MODIFIABLE)
      alg_json_write_boolean (json, object.key,
                              field == MOVABLE ? block->movable : block->modifiable);
    else if (field == COUNT)
      write_number (&object, block->count);
    else if (field == CONDITION)
      alg_json_write_string (json, object.key, alg_condition_names[block->bodies[0].condition]);
    else if (field == BRANCHES)
      write_branches (json, block, style);
    else
      write_list (json, object.key, block->bodies[field - CHILDREN].program, style);
  }
}

static void
write_list (AlgJsonWriter *json, const char *key, const AlgProgram *list, ProgramStyle style)
{
  alg_json_begin_list (json, key);
  for (guint i = 0; i < list->length; i++)
    write_block (json, list->blocks[i], style);
  alg_json_end_list (json);
}

void
alg_json_write_program (AlgJsonWriter *writer, const char *key, const AlgProgram *program)
{
  if (program != NULL)
    write_list (writer, key, program, AS_PLAIN_SOLUTION);
  else
    alg_json_write_raw (writer, key, "null");
}

static void
write_titles (AlgJsonWriter *json, const GArray *titles)
{
  g_autoptr (GPtrArray) locales = g_ptr_array_new ();
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < titles->len; i++) {
    g_ptr_array_add (locales, g_array_index (titles, AlgTitle, i).locale);
    g_ptr_array_add (texts, alg_json_quote (g_array_index (titles, AlgTitle, i).text));
  }
  alg_json_write_flat (json, "title", locales, texts);
}

static void
write_map (AlgJsonWriter *json, const AlgMap *map)
{
  g_autoptr (GString) row = g_string_new (NULL);

  alg_json_begin_list (json, "map");
  for (int y = 0; y < map->height; y++) {
    g_string_assign (row, "[\"");
    for (int x = 0; x < map->width; x++) {
      g_string_append (row, alg_cell_names[map->rows[y][x]]);
      g_string_append (row, x + 1 < map->width ? "\", \"" : "\"]");
    }
    alg_json_write_raw (json, NULL, row->str);
  }
  alg_json_end_list (json);
}

static void
write_piece (AlgJsonWriter *json, const char *key, const AlgMembers *members, AlgPoint cell,
             const AlgDirection *direction)
{
  const Field fields[] = {
    { "x", ALWAYS },
    { "y", ALWAYS },
    { "direction", direction != NULL
                       ? needed_if (members == NULL || *direction != ALG_DIRECTION_RIGHT)
                       : NOT_OURS },
  };
  Object object = begin_object (json, key, members, fields, G_N_ELEMENTS (fields));

  for (int field; (field = next_field (&object)) >= 0;) {
    if (field < 2)
      write_number (&object, field == 0 ? cell.x : cell.y);
    else if (direction != NULL)
      alg_json_write_string (json, object.key, alg_direction_names[*direction]);
  }
}

static void
write_palette (AlgJsonWriter *json, const AlgLevel *level)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < ALG_N_ACTIONS; i++)
    if (level->palette & ALG_ACTION_BIT (level->palette_order[i]))
      g_ptr_array_add (names, alg_json_quote (alg_action_names[level->palette_order[i]]));
  alg_json_write_flat (json, "allowedActions", NULL, names);
}

static gboolean
has_looks (const AlgLevel *level)
{
  for (int cell = 0; cell < ALG_N_CELLS; cell++)
    if (level->looks[cell] != ALG_TERRAIN_UNSET)
      return TRUE;
  return FALSE;
}

static void
write_looks (AlgJsonWriter *json, const AlgLevel *level)
{
  Field cells[ALG_N_CELLS];
  Object looks = begin_object (json, "looks", level->members[ALG_OBJECT_LOOKS], cells, ALG_N_CELLS);

  for (int cell = 0; cell < ALG_N_CELLS; cell++)
    cells[cell] =
        (Field){ alg_cell_names[cell], needed_if (level->looks[cell] != ALG_TERRAIN_UNSET) };

  for (int cell; (cell = next_field (&looks)) >= 0;) {
    const Field terrain = { "terrain", level->looks[cell] != ALG_TERRAIN_UNSET ? ALWAYS : DROPPED };
    Object look =
        begin_object (json, looks.key, level->members[ALG_OBJECT_LOOK + cell], &terrain, 1);

    while (next_field (&look) >= 0)
      alg_json_write_string (json, look.key, alg_terrain_names[level->looks[cell]]);
  }
}

/* An author that is not a string is somebody else's key. */
static Presence
author_presence (const AlgLevel *level)
{
  const AlgMember *old = alg_members_find (level->members[ALG_OBJECT_ROOT], "author");

  if (level->author != NULL)
    return ALWAYS;
  return old != NULL && old->text[0] != '"' ? NOT_OURS : DROPPED;
}

void
alg_json_write_level (AlgJsonWriter *json, const char *key, const AlgLevel *level)
{
  enum {
    ID,
    TITLE,
    SLUG,
    WIDTH,
    HEIGHT,
    MAP,
    PLAYER,
    TARGET,
    PALETTE,
    STARTER,
    LOOKS,
    BLOCKS,
    CYCLES,
    SOLUTION,
    AUTHOR
  };
  const AlgMembers *members = level->members[ALG_OBJECT_ROOT];
  const AlgBoard *board = &level->board;
  const Field fields[] = {
    { "id", level->id != NULL ? ALWAYS : DROPPED },
    { "title", needed_if (level->titles->len > 0) },
    { "slug", level->slug != NULL ? ALWAYS : DROPPED },
    { "width", ALWAYS },
    { "height", ALWAYS },
    { "map", ALWAYS },
    { "player", ALWAYS },
    { "target", ALWAYS },
    { "allowedActions", needed_if (level->palette != 0) },
    { "defaultActions", needed_if (members == NULL || level->starter->length > 0) },
    { "looks", needed_if (has_looks (level)) },
    { "optimalActionCount", level->stored_blocks > 0 ? ALWAYS : NOT_OURS },
    { "optimalIterations", level->stored_cycles > 0 ? ALWAYS : NOT_OURS },
    { "optimalSolution", needed_if (members == NULL || level->solution->length > 0) },
    { "author", author_presence (level) },
  };
  Object root = begin_object (json, key, members, fields, G_N_ELEMENTS (fields));

  for (int field; (field = next_field (&root)) >= 0;) {
    if (field == ID || field == SLUG)
      alg_json_write_string (json, root.key, field == ID ? level->id : level->slug);
    else if (field == TITLE)
      write_titles (json, level->titles);
    else if (field == WIDTH || field == HEIGHT)
      write_number (&root, field == WIDTH ? board->map->width : board->map->height);
    else if (field == MAP)
      write_map (json, board->map);
    else if (field == PLAYER)
      write_piece (json, root.key, level->members[ALG_OBJECT_PLAYER], alg_pose_cell (board->mouse),
                   &board->mouse.direction);
    else if (field == TARGET)
      write_piece (json, root.key, level->members[ALG_OBJECT_TARGET], board->target, NULL);
    else if (field == PALETTE)
      write_palette (json, level);
    else if (field == STARTER)
      write_list (json, root.key, level->starter, AS_STARTER);
    else if (field == LOOKS)
      write_looks (json, level);
    else if (field == BLOCKS || field == CYCLES)
      write_number (
          &root,
          (gint64) MIN (field == BLOCKS ? level->stored_blocks : level->stored_cycles, G_MAXINT64));
    else if (field == SOLUTION)
      write_list (json, root.key, level->solution, AS_SOLUTION);
    else
      alg_json_write_string (json, root.key, level->author);
  }
}

GBytes *
alg_level_write (const AlgLevel *level)
{
  g_autoptr (AlgJsonWriter) json = NULL;

  if (level->source != NULL)
    return g_bytes_ref (level->source);

  json = alg_json_writer_new (ALG_JSON_GAME_LAYOUT);
  alg_json_write_level (json, NULL, level);
  if (level->layout != NULL)
    return alg_json_keep_layout (level->layout, json->text->str);
  g_string_append_c (json->text, '\n');
  return g_bytes_new (json->text->str, json->text->len);
}
