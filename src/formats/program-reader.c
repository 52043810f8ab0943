/* Reads optimalSolution and defaultActions.
 *
 * A key that does not fit its block is invalid in a solution, with one exception: a switch may
 * carry children and elseChildren. In a starter any block may carry any of them. The game checks
 * such strays but never runs them, so they are checked here and then kept as text. */

#include <glib/gi18n.h>

#include "formats/reader.h"

typedef struct {
  AlgReader *reader;
  gboolean is_starter;
  gboolean in_stray; /* The window cannot mend anything there, so nothing is forgiven. */
  guint n_blocks, depth;
} Context;

static AlgProgram *read_list (Context *context, JsonObject *owner, const char *key);

static gboolean
key_fits (AlgAction action, const char *key)
{
  if (g_str_equal (key, "count"))
    return action == ALG_ACTION_FOR;
  if (g_str_equal (key, "branches"))
    return action == ALG_ACTION_SWITCH;
  return action == ALG_ACTION_IF || (alg_action_is_loop (action) && g_str_equal (key, "children"));
}

static gboolean
refuse_key (Context *context, JsonObject *object, const char *key, const char *allowed)
{
  alg_reader_enter (context->reader, key);
  return alg_reader_refuse (context->reader, json_object_get_member (object, key), allowed);
}

static gboolean
read_flag (Context *context, JsonObject *object, const char *key, AlgNeed need, gboolean *flag)
{
  JsonNode *node = NULL;

  if (!alg_reader_get_node (context->reader, object, key, need, G_TYPE_BOOLEAN, &node))
    return FALSE;
  if (node != NULL && flag != NULL)
    *flag = json_node_get_boolean (node);
  return TRUE;
}

static gboolean
read_count (Context *context, JsonObject *object, gboolean forgiving, guint *count)
{
  int value = context->is_starter ? 1 : 0;

  if (!alg_reader_get_int (context->reader, object, "count", ALG_OPTIONAL, 1, ALG_MAX_REPEAT,
                           &value))
    return FALSE;
  if (value < 0 || (!forgiving && (value < 1 || value > ALG_MAX_REPEAT)))
    return refuse_key (context, object, "count", _ ("a whole number from 1 to 99"));
  *count = value;
  return TRUE;
}

static gboolean
read_condition (Context *context, JsonObject *object, AlgCondition *condition)
{
  int value = ALG_CONDITION_PATH_AHEAD;

  if (!alg_reader_get_name (context->reader, object, "condition",
                            context->is_starter ? ALG_OPTIONAL : ALG_REQUIRED, alg_condition_names,
                            ALG_CONDITION_DEFAULT, &value))
    return FALSE;
  *condition = (AlgCondition) value;
  return TRUE;
}

static gboolean
read_branch (Context *context, JsonNode *node, AlgBlock *block)
{
  static const char *const interpreted[] = { "condition", "children", NULL };
  AlgReader *reader = context->reader;
  JsonObject *object;
  AlgProgram *body;
  int condition;

  if (!alg_reader_expect (reader, node, JSON_TYPE_OBJECT))
    return FALSE;
  object = json_node_get_object (node);
  if (!alg_reader_get_name (reader, object, "condition", ALG_REQUIRED, alg_condition_names,
                            ALG_N_CONDITIONS, &condition) ||
      !read_flag (context, object, "modifiable", ALG_OPTIONAL, NULL))
    return FALSE;

  if (!context->is_starter && !json_object_has_member (object, "children")) {
    if (context->in_stray)
      return refuse_key (context, object, "children", _ ("a list"));
    alg_reader_fault (reader, "children",
                      _ ("A branch of the solution needs its list of children"));
  }
  if ((body = read_list (context, object, "children")) == NULL)
    return FALSE;
  alg_block_add_branch (block, (AlgCondition) condition, body);
  block->bodies[block->n_bodies - 1].members =
      alg_reader_keep_members (reader, object, interpreted);
  return TRUE;
}

static gboolean
read_branches (Context *context, JsonObject *object, AlgBlock *block)
{
  AlgReader *reader = context->reader;
  JsonNode *node = NULL;
  gsize mark;

  if (!alg_reader_get_node (reader, object, "branches", ALG_OPTIONAL, JSON_TYPE_ARRAY, &node))
    return FALSE;
  mark = alg_reader_enter (reader, "branches");
  for (guint i = 0; node != NULL && i < json_array_get_length (json_node_get_array (node)); i++) {
    gsize item = alg_reader_enter_index (reader, i);

    if (i == ALG_MAX_BLOCKS)
      return alg_reader_fail (reader, ALG_FORMAT_ERROR_LIMIT,
                              _ ("A switch has more branches than the limit of %d"),
                              ALG_MAX_BLOCKS);
    if (!read_branch (context, json_array_get_element (json_node_get_array (node), i), block))
      return FALSE;
    alg_reader_leave (reader, item);
  }
  return alg_reader_leave (reader, mark);
}

/* Reads a key into @block, which it fits. */
static gboolean
read_key (Context *context, JsonObject *object, const char *key, AlgBlock *block)
{
  AlgProgram *body;

  if (g_str_equal (key, "count"))
    return read_count (context, object, !context->in_stray, &block->count);
  if (g_str_equal (key, "condition"))
    return read_condition (context, object, &block->bodies[0].condition);
  if (g_str_equal (key, "branches"))
    return read_branches (context, object, block);

  if ((body = read_list (context, object, key)) == NULL)
    return FALSE;
  alg_block_set_body (block, g_str_equal (key, "children") ? 0 : 1, body);
  return TRUE;
}

static gboolean
check_stray (Context *context, JsonObject *object, const char *key, AlgActionSet *hidden)
{
  g_autoptr (AlgBlock) scratch =
      alg_block_new (g_str_equal (key, "branches") ? ALG_ACTION_SWITCH : ALG_ACTION_IF);
  gboolean was_in_stray = context->in_stray;

  context->in_stray = TRUE;
  if (!read_key (context, object, key, scratch))
    return FALSE;
  context->in_stray = was_in_stray;

  for (guint i = 0; i < scratch->n_bodies; i++) {
    g_autoptr (GPtrArray) blocks = alg_program_flatten (scratch->bodies[i].program);

    for (guint b = 0; b < blocks->len; b++) {
      const AlgBlock *block = blocks->pdata[b];

      *hidden |= ALG_ACTION_BIT (block->action) | block->members->hidden_actions;
    }
  }
  return TRUE;
}

/* Saving drops such a key, so it is forgiven only if that loses no blocks. */
static gboolean
forgive_misfit (Context *context, JsonObject *object, const char *key, AlgAction action)
{
  JsonNode *node = json_object_get_member (object, key);
  g_autofree char *message =
      g_strdup_printf (_ ("A “%s” block cannot have “%s”"), alg_action_names[action], key);

  if (context->in_stray || JSON_NODE_HOLDS_OBJECT (node) ||
      alg_json_document_is_bulk (context->reader->document, node) ||
      (JSON_NODE_HOLDS_ARRAY (node) && json_array_get_length (json_node_get_array (node)) > 0)) {
    alg_reader_enter (context->reader, key);
    return alg_reader_fail (context->reader, ALG_FORMAT_ERROR_INVALID, "%s", message);
  }
  alg_reader_fault (context->reader, key, message);
  json_object_remove_member (object, key);
  return TRUE;
}

static gboolean
check_filled (Context *context, JsonObject *object, const AlgBlock *block)
{
  if (alg_action_is_loop (block->action) && block->bodies[0].program->length == 0)
    return refuse_key (context, object, "children", _ ("a list that is not empty"));
  if (block->action == ALG_ACTION_SWITCH && block->n_bodies == 0)
    return refuse_key (context, object, "branches", _ ("a list that is not empty"));
  return TRUE;
}

static gboolean
read_contents (Context *context, JsonObject *object, AlgBlock *block)
{
  static const char *const keys[] = { "count", "condition", "children", "elseChildren",
                                      "branches" };
  const char *interpreted[G_N_ELEMENTS (keys) + 4] = { "action", "movable", "modifiable" };
  guint n_interpreted = context->is_starter ? 3 : 1;
  AlgActionSet hidden = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    gboolean ok;

    if (key_fits (block->action, keys[i])) {
      interpreted[n_interpreted++] = keys[i];
      ok = read_key (context, object, keys[i], block);
    } else if (!json_object_has_member (object, keys[i])) {
      ok = TRUE;
    } else if (context->is_starter ||
               (block->action == ALG_ACTION_SWITCH && g_str_has_suffix (keys[i], "hildren"))) {
      ok = check_stray (context, object, keys[i], &hidden);
    } else {
      ok = forgive_misfit (context, object, keys[i], block->action);
    }
    if (!ok)
      return FALSE;
  }

  interpreted[n_interpreted] = NULL;
  /* The outermost stray is kept whole, so those within need no text of their own. */
  block->members = context->in_stray
                       ? alg_members_new (0)
                       : alg_reader_keep_members (context->reader, object, interpreted);
  block->members->hidden_actions = hidden;
  return !context->in_stray || context->is_starter || check_filled (context, object, block);
}

static AlgBlock *
read_block (Context *context, JsonNode *node)
{
  AlgReader *reader = context->reader;
  gboolean is_starter = context->is_starter;
  g_autoptr (AlgBlock) block = NULL;
  JsonObject *object;
  int action;

  if (++context->n_blocks > ALG_MAX_BLOCKS) {
    alg_reader_fail (reader, ALG_FORMAT_ERROR_LIMIT,
                     _ ("A program has more blocks than the limit of %d"), ALG_MAX_BLOCKS);
    return NULL;
  }
  if (context->depth > ALG_MAX_NESTING) {
    alg_reader_fail (reader, ALG_FORMAT_ERROR_LIMIT,
                     _ ("Blocks are nested deeper than the limit of %d"), ALG_MAX_NESTING);
    return NULL;
  }
  if (!alg_reader_expect (reader, node, JSON_TYPE_OBJECT))
    return NULL;
  object = json_node_get_object (node);
  if (!alg_reader_get_name (reader, object, "action", ALG_REQUIRED, alg_action_names + 1,
                            ALG_N_ACTIONS - 1, &action))
    return NULL;

  block = alg_block_new ((AlgAction) (action + 1));
  if ((is_starter && !read_flag (context, object, "movable", ALG_REQUIRED, &block->movable)) ||
      !read_flag (context, object, "modifiable", ALG_OPTIONAL,
                  is_starter ? &block->modifiable : NULL) ||
      !read_contents (context, object, block))
    return NULL;
  return g_steal_pointer (&block);
}

static AlgProgram *
read_list (Context *context, JsonObject *owner, const char *key)
{
  AlgReader *reader = context->reader;
  g_autoptr (GPtrArray) blocks = alg_block_array_new ();
  JsonNode *node = NULL;
  gsize mark;

  if (!alg_reader_get_node (reader, owner, key, ALG_OPTIONAL, JSON_TYPE_ARRAY, &node))
    return NULL;

  mark = alg_reader_enter (reader, key);
  context->depth++;
  for (guint i = 0; node != NULL && i < json_array_get_length (json_node_get_array (node)); i++) {
    gsize item = alg_reader_enter_index (reader, i);
    AlgBlock *block = read_block (context, json_array_get_element (json_node_get_array (node), i));

    if (block == NULL)
      return NULL;
    g_ptr_array_add (blocks, block);
    alg_reader_leave (reader, item);
  }
  context->depth--;
  alg_reader_leave (reader, mark);
  return alg_program_new_take (g_steal_pointer (&blocks));
}

AlgProgram *
alg_reader_get_program (AlgReader *reader, JsonObject *root, const char *key, gboolean is_starter)
{
  return read_list (&(Context){ reader, is_starter }, root, key);
}
