/* What the level reader and the program reader share. Private to this folder. */

#pragma once

#include "formats/level-json.h"

#define ALG_READER_MAX_INT 100000

typedef struct {
  const AlgJsonDocument *document;
  AlgLevel *level;
  GString *pointer; /* Of the value being read. */
  GError **error;
} AlgReader;

typedef enum {
  ALG_OPTIONAL,
  ALG_REQUIRED,
} AlgNeed;

/* Both return the mark to leave at. After an error nobody needs to leave. */
gsize alg_reader_enter (AlgReader *reader, const char *key);
gsize alg_reader_enter_index (AlgReader *reader, guint index);
gboolean alg_reader_leave (AlgReader *reader, gsize mark);

/* Each returns FALSE. A NULL @found is a missing value. */
gboolean alg_reader_fail (AlgReader *reader, AlgFormatError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean alg_reader_refuse (AlgReader *reader, JsonNode *found, const char *allowed);
gboolean alg_reader_refuse_name (AlgReader *reader, JsonNode *found, const char *const *names,
                                 int count);

/* Notes something at @key that saving mends. */
void alg_reader_fault (AlgReader *reader, const char *key, const char *message);

/* Whether @node holds a JsonObject, a JsonArray, a string or a boolean, as @type says. */
gboolean alg_reader_expect (AlgReader *reader, JsonNode *node, GType type);

/* The index of @node among the first @count of @names, or -1. */
int alg_reader_find_name (JsonNode *node, const char *const *names, int count);

/* Each leaves @value alone where an optional key is absent. */
gboolean alg_reader_get_node (AlgReader *reader, JsonObject *object, const char *key, AlgNeed need,
                              GType type, JsonNode **value);
gboolean alg_reader_get_name (AlgReader *reader, JsonObject *object, const char *key, AlgNeed need,
                              const char *const *names, int count, int *value);
gboolean alg_reader_get_int (AlgReader *reader, JsonObject *object, const char *key, AlgNeed need,
                             int min, int max, int *value);

/* The keys of @object, with the text of all but the @interpreted ones. */
AlgMembers *alg_reader_keep_members (AlgReader *reader, JsonObject *object,
                                     const char *const *interpreted);

/* Reads the list at @key of @root; an absent one is empty. */
AlgProgram *alg_reader_get_program (AlgReader *reader, JsonObject *root, const char *key,
                                    gboolean is_starter);
