#pragma once

#include "core/base/result.h"
#include "core/json/json.h"

namespace rw {

/// Reads strict JSON, after an optional byte-order mark.
Result<Json> parseJson(std::string_view text);

/// Steps through JSON text, for a reader that must know where each value stands or skip most of them.
/// After the first fault every call does nothing and loops end, so one look at finish() is enough.
class JsonScanner {
public:
    explicit JsonScanner(std::string_view text);

    Json read();
    /// Checks the next value without building it.
    void skip();

    /// Steps into the next value if it starts with this bracket.
    bool enter(char bracket);
    /// Moves to the next item of the array that was entered; false, and steps out, when there are no more.
    bool nextItem();
    /// The same for an object, whose next key is stored.
    bool nextKey(std::string& key);

    /// Just past what was last read.
    std::size_t offset() const { return m_offset; }
    /// Skips white space, and says where the next value starts.
    std::size_t nextOffset();

    void reject(std::string cause);
    /// The first fault, if there was one or anything follows the value.
    Result<> finish();

private:
    char peek() const { return m_offset < m_text.size() ? m_text[m_offset] : '\0'; }
    bool accept(char character);
    bool acceptWord(std::string_view word);
    bool nextBefore(char closing);
    void expected(std::string_view what);
    void scanValue(Json* out);
    void scanNumber();
    void scanString(std::string* out);
    char32_t scanEscape();
    char32_t scanHexDigits();

    std::string_view m_text;
    std::size_t m_offset = 0;
    int m_nesting = 0;
    bool m_justEntered = false;
    std::optional<Error> m_error;
};

} // namespace rw
