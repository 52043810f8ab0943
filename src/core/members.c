#include "core/members.h"

AlgMembers *
alg_members_new (guint length)
{
  AlgMembers *members = g_atomic_rc_box_alloc0 (sizeof (AlgMembers) + length * sizeof (AlgMember));

  members->length = length;
  return members;
}

AlgMembers *
alg_members_ref (AlgMembers *members)
{
  return members != NULL ? g_atomic_rc_box_acquire (members) : NULL;
}

static void
clear_members (gpointer data)
{
  AlgMembers *members = data;

  for (guint i = 0; i < members->length; i++) {
    g_free (members->items[i].key);
    g_free (members->items[i].text);
  }
}

void
alg_members_unref (AlgMembers *members)
{
  if (members != NULL)
    g_atomic_rc_box_release_full (members, clear_members);
}

const AlgMember *
alg_members_find (const AlgMembers *members, const char *key)
{
  for (guint i = 0; members != NULL && i < members->length; i++)
    if (g_str_equal (members->items[i].key, key))
      return &members->items[i];
  return NULL;
}
