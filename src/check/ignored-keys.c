#include "check/ignored-keys.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/format-error.h"

#define SEPARATORS " -_"

static gboolean
is_near_miss (const char *key, const char *known)
{
  if (g_str_equal (key, known))
    return FALSE;
  for (; *key != '\0'; key++)
    if (strchr (SEPARATORS, *key) == NULL && g_ascii_tolower (*key) != g_ascii_tolower (*known++))
      return FALSE;
  return *known == '\0';
}

static void
check_members (const AlgMembers *members, const char *const *known_keys, const char *pointer,
               guint block, GPtrArray *findings)
{
  for (guint i = 0; members != NULL && i < members->length; i++) {
    const AlgMember *member = &members->items[i];

    for (const char *const *known = known_keys; member->text != NULL && *known != NULL; known++) {
      if (is_near_miss (member->key, *known)) {
        g_autofree char *key = alg_format_excerpt (member->key, -1);

        alg_findings_add (findings, ALG_RULE_IGNORED_KEY, ALG_SEVERITY_WARNING, pointer,
                          _ ("The game ignores the key “%s”; it reads only “%s”"), key, *known)
            ->block = block;
      }
    }
  }
}

static void
check_program (const AlgProgram *program, const char *pointer, GPtrArray *findings)
{
  static const char *const keys[] = { "modifiable",   "count",    "condition", "children",
                                      "elseChildren", "branches", NULL };

  for (guint i = 0; i < program->length; i++) {
    const AlgBlock *block = program->blocks[i];

    check_members (block->members, keys, pointer, block->id, findings);
    for (guint j = 0; j < block->n_bodies; j++) {
      check_members (block->bodies[j].members, keys, pointer, block->id, findings);
      check_program (block->bodies[j].program, pointer, findings);
    }
  }
}

void
alg_ignored_keys_add_findings (const AlgLevel *level, GPtrArray *findings)
{
  check_members (level->members[ALG_OBJECT_ROOT],
                 (const char *[]){ "defaultActions", "looks", NULL }, "", 0, findings);
  check_members (level->members[ALG_OBJECT_PLAYER], (const char *[]){ "direction", NULL },
                 "/player", 0, findings);
  for (int cell = 0; cell < ALG_N_CELLS; cell++)
    check_members (level->members[ALG_OBJECT_LOOK + cell], (const char *[]){ "terrain", NULL },
                   "/looks", 0, findings);
  check_program (level->starter, "/defaultActions", findings);
  check_program (level->solution, "/optimalSolution", findings);
}
