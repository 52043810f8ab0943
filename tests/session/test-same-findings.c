/* A tab, the side bar, the commands and the report all say the same of every level. */

#include <json-glib/json-glib.h>

#include "waiting.h"

#define N_RANDOM_LEVELS 40
#define N_CAMPAIGN_LEVELS 24

typedef struct {
  guint count;
  GString *imports, *entries;
} Pack;

/* Takes over @level. */
static void
add_level (Pack *pack, AlgLevel *level, gboolean is_listed)
{
  g_autofree char *slug = g_strdup_printf ("%u", ++pack->count);
  g_autofree char *name = g_strdup_printf ("pack/Level%s.json", slug);

  /* Some are twins of the one before, and some lack a title. */
  alg_level_set_slug (level, pack->count % 17 == 0 ? "1" : slug);
  alg_level_set_title (level, "sr-Latn-RS", pack->count % 13 == 0 ? NULL : "Nivo");
  if (pack->count % 19 == 0)
    alg_level_set_id (level, "00000000-0000-4000-8000-000000000000");
  g_free (test_save (level, name));
  if (is_listed) {
    g_string_append_printf (pack->imports, "import Level%s from './Level%s.json';\n", slug, slug);
    g_string_append_printf (pack->entries, "\t'Level%s.json': { default: Level%s },\n", slug, slug);
  }
  alg_level_unref (level);
}

static AlgLevel *
load_copy (const char *folder, const char *name)
{
  g_autoptr (AlgLevel) level =
      alg_level_load (g_test_get_filename (G_TEST_DIST, "..", folder, name, NULL), NULL);

  return alg_level_copy (level);
}

static char *
write_pack (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);
  g_autoptr (GString) imports = g_string_new (NULL);
  g_autoptr (GString) entries = g_string_new (NULL);
  Pack pack = { 0, imports, entries };

  for (int i = 1; i <= N_CAMPAIGN_LEVELS; i++) {
    g_autofree char *name = g_strdup_printf ("Level%d.json", i);

    add_level (&pack, load_copy ("levels", name), TRUE);
  }
  add_level (&pack, load_copy ("tests/data", "unusual.json"), TRUE);
  add_level (&pack, test_level (">...C", "for 4 { move-forward }"), FALSE);
  add_level (&pack, test_level (">..C", "move-forward move-forward move-forward"), TRUE);
  add_level (&pack, test_level (">.C #O# #L#", "while { move-forward }"), TRUE);
  for (int i = 0; i < N_RANDOM_LEVELS; i++) {
    AlgLevel *level = test_random_level (rand, 5);

    alg_level_take_solution (level, test_random_program (rand, 4, 4));
    add_level (&pack, level, i % 10 > 0);
  }
  g_string_append_printf (imports, "\nconst registry = {\n%s};\n", entries->str);
  g_free (test_write_file ("pack/index.ts", imports->str));
  return test_path ("pack");
}

static void
add_line (GString *text, const char *severity, const char *message, const char *rule)
{
  g_string_append_printf (text, "%s %s %s\n", severity, message, rule);
}

static char *
list_findings (const AlgAssessment *assessment, AlgDepth depth)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < assessment->findings->len; i++) {
    const AlgFinding *finding = assessment->findings->pdata[i];
    gboolean is_of_solver =
        finding->rule >= ALG_RULE_BEATEN && finding->rule <= ALG_RULE_UNWINNABLE;

    if (!is_of_solver || depth == ALG_DEPTH_OPTIMUM)
      add_line (text, alg_severity_names[finding->severity], finding->message,
                alg_rule_names[finding->rule]);
  }
  return g_string_free (text, FALSE);
}

static GHashTable *
table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

/* File name → its findings. */
static GHashTable *
ask_command (const char *command, const char *option, const char *folder)
{
  GHashTable *answers = table_new ();
  g_autofree char *out = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_cmpint (test_run_tool (&out, NULL, command, "--json", option, folder, NULL), ==, 1);
  lines = g_strsplit (g_strchomp (out), "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    g_autoptr (JsonNode) node = json_from_string (*line, NULL);
    JsonObject *answer = json_node_get_object (node);
    JsonArray *findings = json_object_get_array_member (answer, "findings");
    GString *text = g_string_new (NULL);

    for (guint i = 0; i < json_array_get_length (findings); i++) {
      JsonObject *finding = json_array_get_object_element (findings, i);

      add_line (text, json_object_get_string_member (finding, "severity"),
                json_object_get_string_member (finding, "message"),
                json_object_get_string_member (finding, "rule"));
    }
    g_hash_table_insert (answers,
                         g_path_get_basename (json_object_get_string_member (answer, "file")),
                         g_string_free (text, FALSE));
  }
  return answers;
}

static char *
find_items (const char *section)
{
  g_autoptr (GRegex) item = g_regex_new (
      "<li><span class='badge (\\w+)'>\\w+</span> (.*?) <small>([\\w-]+)</small></li>", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *text = g_string_new (NULL);

  for (g_regex_match (item, section, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_auto (GStrv) parts = g_match_info_fetch_all (match);

    add_line (text, parts[1], parts[2], parts[3]);
  }
  return g_string_free (text, FALSE);
}

static GHashTable *
ask_report (const char *folder)
{
  GHashTable *answers = table_new ();
  g_autofree char *path = test_path ("report.html");
  g_autofree char *page = NULL;
  g_auto (GStrv) sections = NULL;

  g_assert_cmpint (test_run_tool (NULL, NULL, "report", folder, "-o", path, NULL), ==, 0);
  page = test_read_file (path);
  sections = g_strsplit (page, "<section", -1);
  for (char **section = sections + 1; *section != NULL; section++) {
    const char *name = strstr (*section, "/Level") + 1;

    g_hash_table_insert (answers, g_strndup (name, strcspn (name, "<")), find_items (*section));
  }
  return answers;
}

static void
test_same_findings (void)
{
  g_autofree char *folder = write_pack ();
  g_autoptr (GHashTable) check = ask_command ("check", "--strict", folder);
  g_autoptr (GHashTable) review = ask_command ("review", "--", folder);
  g_autoptr (GHashTable) report = ask_report (folder);
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();
  gboolean seen[ALG_N_RULES] = {};
  const AlgPackLevel *listed;
  guint n_rules = 0;

  test_workspace_open (workspace, folder);
  for (guint i = 0;
       (listed = alg_live_pack_get_level (alg_workspace_get_open_pack (workspace), i)) != NULL;
       i++) {
    g_autoptr (AlgEditor) editor =
        alg_editor_new (test_workspace_open (workspace, listed->file->path));
    g_autoptr (AlgLiveAnalysis) analysis = test_analyze (workspace, editor);
    const AlgAssessment *assessment = alg_live_analysis_get_assessment (analysis);
    g_autofree char *in_tab = list_findings (assessment, ALG_DEPTH_OPTIMUM);
    g_autofree char *without_solver = list_findings (assessment, ALG_DEPTH_REVIEW);
    g_autofree char *as_markup = g_markup_escape_text (in_tab, -1);
    g_autofree char *in_list = NULL;

    test_wait_until (!listed->assessment->is_provisional);
    in_list = list_findings (listed->assessment, ALG_DEPTH_OPTIMUM);
    g_test_message ("%s", listed->file->name);
    g_assert_cmpstr (in_list, ==, in_tab);
    g_assert_cmpstr (g_hash_table_lookup (check, listed->file->name), ==, in_tab);
    g_assert_cmpstr (g_hash_table_lookup (review, listed->file->name), ==, without_solver);
    g_assert_cmpstr (g_hash_table_lookup (report, listed->file->name), ==, as_markup);

    for (guint f = 0; f < listed->assessment->findings->len; f++)
      seen[((AlgFinding *) listed->assessment->findings->pdata[f])->rule] = TRUE;
  }

  /* Or the agreement would be about nothing. */
  for (int rule = 0; rule < ALG_N_RULES; rule++)
    n_rules += seen[rule];
  g_assert_cmpuint (n_rules, >=, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/same-findings/everywhere", test_same_findings);
  return g_test_run ();
}
