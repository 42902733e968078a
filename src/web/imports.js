// What the engine imports from the page: browser_storage.cpp and scene/unicode.cpp are the other side.
/* global mergeInto, LibraryManager, Module, HEAPU8, TextDecoder, TextEncoder */
mergeInto(LibraryManager.library, {
  ask_storage: function (ofTab, at, size) {
    return Module["storage"].ask(!!ofTab, HEAPU8.subarray(at, at + size));
  },
  copy_storage_answer: function (at) {
    HEAPU8.set(Module["storage"].answer, at);
  },
  write_lower_case: function (at, size, into, room) {
    const text = new TextDecoder().decode(HEAPU8.subarray(at, at + size));
    return new TextEncoder().encodeInto(text.toLowerCase().normalize(), HEAPU8.subarray(into, into + room)).written;
  },
});
