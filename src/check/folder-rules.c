#include "check/folder-rules.h"

#include <glib/gi18n.h>

#include "core/language.h"
#include "formats/json-document.h"

/* The game compares spellings. Names that differ only in case or in leading zeros pass there, but
 * are surely a mistake. */
static AlgSeverity
judge_twins (const char *one, const char *other)
{
  return g_str_equal (one, other) ? ALG_SEVERITY_ERROR : ALG_SEVERITY_WARNING;
}

static void
check_id (const AlgPack *pack, const char *name, const char *id, GPtrArray *findings)
{
  const AlgPackFile *twin = id != NULL ? alg_pack_find_twin_by_id (pack, id, name) : NULL;
  g_autofree char *shown = twin != NULL ? g_filename_display_name (twin->name) : NULL;

  if (twin != NULL)
    alg_finding_offer (alg_findings_add (findings, ALG_RULE_DUPLICATE_ID,
                                         judge_twins (id, twin->id), "/id",
                                         _ ("“%s” has the same id"), shown),
                       _ ("New Id"), &(AlgEdit){ ALG_EDIT_RENEW_ID });
}

static void
check_slug (const AlgPack *pack, const char *name, const char *slug, GPtrArray *findings)
{
  const AlgPackFile *twin = slug != NULL ? alg_pack_find_twin_by_slug (pack, slug, name) : NULL;
  g_autofree char *shown = NULL;
  g_autofree char *free_slug = NULL;

  if (twin == NULL)
    return;
  shown = g_filename_display_name (twin->name);
  free_slug = name != NULL ? alg_pack_choose_slug (pack, name) : alg_pack_next_slug (pack);
  alg_finding_offer (alg_findings_add (findings, ALG_RULE_DUPLICATE_SLUG,
                                       judge_twins (slug, twin->slug), "/slug",
                                       _ ("“%s” has the same slug"), shown),
                     _ ("Take a Free Slug"), &(AlgEdit){ ALG_EDIT_SET_SLUG, free_slug });
}

static void
check_titles (const AlgPack *pack, const AlgLevel *level, GPtrArray *findings)
{
  for (char **locale = pack->usual_locales; *locale != NULL; locale++) {
    g_autoptr (GString) pointer = NULL;
    g_autofree char *language = NULL;

    if (alg_level_find_title (level, *locale) != NULL)
      continue;
    pointer = g_string_new ("/title");
    alg_json_pointer_append (pointer, *locale);
    language = alg_locale_get_name (*locale);
    alg_finding_offer (
        alg_findings_add (findings, ALG_RULE_MISSING_TITLE, ALG_SEVERITY_WARNING, pointer->str,
                          /* Translators: %s is the name of a language. */
                          _ ("Most levels of the folder have a title in %s, but this one has none"),
                          language),
        _ ("Add Title"), &(AlgEdit){ ALG_EDIT_SET_TITLE, "", *locale });
  }
}

void
alg_folder_rules_check_level (const AlgPack *pack, const char *name, const AlgLevel *level,
                              GPtrArray *findings)
{
  if (level == NULL)
    return;
  check_id (pack, name, level->id, findings);
  check_slug (pack, name, level->slug, findings);
  check_titles (pack, level, findings);

  if (name != NULL && alg_pack_find (pack, name) != NULL && alg_pack_is_unlisted (pack, name))
    alg_finding_offer (alg_findings_add (findings, ALG_RULE_UNLISTED, ALG_SEVERITY_WARNING, NULL,
                                         _ ("The game will not load the level, as index.ts does "
                                            "not list it")),
                       _ ("Update index.ts"), &(AlgEdit){ ALG_EDIT_RELIST });
}

void
alg_folder_rules_check_index (const AlgPack *pack, GPtrArray *findings)
{
  for (const char *const *name = alg_pack_get_missing_names (pack); *name != NULL; name++) {
    g_autofree char *shown = g_filename_display_name (*name);

    alg_finding_offer (alg_findings_add (findings, ALG_RULE_UNLISTED, ALG_SEVERITY_WARNING, NULL,
                                         _ ("index.ts lists “%s”, which is not in the folder"),
                                         shown),
                       _ ("Update index.ts"), &(AlgEdit){ ALG_EDIT_RELIST });
  }
}
