#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/cli.h"
#include "core/language.h"

static const struct {
  const char *name;
  AlgCommand *run;
  const char *operands, *summary;
} commands[] = {
  { "check", alg_cli_check, N_ ("PATH…"), N_ ("Check levels and folders as the game does") },
  { "run", alg_cli_run, N_ ("FILE"), N_ ("Run a level’s solution, or another program") },
  { "solve", alg_cli_solve, N_ ("FILE"), N_ ("Find and prove the fewest blocks and cycles") },
  { "review", alg_cli_review, N_ ("PATH…"), N_ ("Judge the traps, and what each level teaches") },
  { "mend", alg_cli_mend, N_ ("PATH…"),
    N_ ("Find and prove the smallest change that mends a level") },
  { "diff", alg_cli_diff, N_ ("OLD NEW"), N_ ("Show what changed between two levels or folders") },
  { "report", alg_cli_report, N_ ("PATH… -o OUT.html"), N_ ("Write a review as one HTML page") },
  { "generate", alg_cli_generate, N_ ("-o FOLDER"),
    N_ ("Make proven levels for a lesson or a solution") },
  { "place", alg_cli_place, N_ ("FOLDER FILE…"), N_ ("Add or move levels in a folder’s order") },
  { "link", alg_cli_link, N_ ("FILE"), N_ ("Print a level’s share link") },
  { "import", alg_cli_import, N_ ("LINK -o FILE"), N_ ("Save a share link as a level file") },
  { "export", alg_cli_export, N_ ("FILE -o OUT"), N_ ("Write a picture or a Tiled map") },
};

static void
print_usage (void)
{
  alg_cli_print ("%s\n\n%s\n", _ ("Usage: algorithy-level COMMAND [OPTION…] PATH…"),
                 _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    alg_cli_print ("  %-8s %s\n", commands[i].name, _ (commands[i].summary));
  alg_cli_print ("\n%s\n", _ ("Run “algorithy-level COMMAND --help” for a command’s options."));
}

static AlgExit
dispatch (char **argv)
{
  const char *name = argv[1];

  if (name == NULL)
    return alg_cli_fail (NULL, _ ("A command is needed; see --help"));
  if (g_str_equal (name, "--help") || g_str_equal (name, "-h") || g_str_equal (name, "help")) {
    print_usage ();
    return ALG_EXIT_OK;
  }
  if (g_str_equal (name, "--version")) {
    alg_cli_print ("algorithy-level %s\n", PACKAGE_VERSION);
    return ALG_EXIT_OK;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (name, commands[i].name)) {
      g_autofree char *program = g_strconcat ("algorithy-level ", name, NULL);
      g_autoptr (GOptionContext) context = g_option_context_new (_ (commands[i].operands));
      g_auto (GStrv) arguments = g_strdupv (argv + 1);

      g_set_prgname (program);
      g_option_context_set_summary (context, _ (commands[i].summary));
      return commands[i].run (context, &arguments);
    }
  }
  return alg_cli_fail (NULL, _ ("“%s” is not a command; see --help"), name);
}

int
main (int argc, char **argv)
{
  AlgExit status;

  alg_language_init ();

  status = dispatch (argv);
  alg_cli_clear_progress ();
  if (fflush (stdout) != 0 || ferror (stdout))
    status = alg_cli_fail (NULL, _ ("Could not write the output: %s"), g_strerror (errno));
  return (int) status;
}
