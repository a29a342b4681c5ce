#include "api/last_report.h"

#include <pthread.h>
#include <stdlib.h>

#include "api/export.h"
#include "api/lattice_lab.h"

// Most calls have nothing to report, and with this they allocate nothing for it.
static const char empty_report[] = "{\"errors\":[],\"notes\":[],\"runs\":[],\"skipped\":[]}";

static _Thread_local const char *last_report = empty_report;

// The key owns each thread's allocated text, so that the text is freed when its thread ends.
static pthread_key_t owner;
static bool has_owner;

static void create_owner(void) { has_owner = pthread_key_create(&owner, free) == 0; }

// Returns NULL when memory runs out.
static const char *owned_json(const ll_report *report) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, create_owner);
  if (!has_owner) return NULL;
  ll_text json = {0};
  ll_text_char(&json, '{');
  ll_report_write(report, &json);
  ll_text_char(&json, '}');
  ll_text_char(&json, '\0');
  void *previous = pthread_getspecific(owner);
  const bool kept = !json.failed && pthread_setspecific(owner, json.items) == 0;
  free(kept ? previous : json.items);
  return kept ? json.items : NULL;
}

void ll_publish_report(ll_report *report) {
  const bool empty = !report->error.code && !report->notes.count && !report->runs.count && !report->skipped.count;
  last_report = empty ? empty_report : owned_json(report);
  ll_report_free(report);
}

LL_EXPORT const char *ll_last_report(void) { return last_report; }
