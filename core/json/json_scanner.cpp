#include "core/json/json_scanner.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <charconv>

namespace rw {

Result<Json> parseJson(std::string_view text)
{
    JsonScanner scanner(text);
    Json value = scanner.read();
    RW_CHECK(scanner.finish());
    return value;
}

JsonScanner::JsonScanner(std::string_view text) : m_text(text)
{
    acceptWord(byteOrderMark);
    if (trimmed(text.substr(m_offset)).empty())
        reject("the file is empty");
}

Json JsonScanner::read()
{
    Json value;
    const std::size_t start = nextOffset();
    scanValue(&value);
    value.setOffset(start);
    return value;
}

void JsonScanner::skip()
{
    nextOffset();
    scanValue(nullptr);
}

bool JsonScanner::enter(char bracket)
{
    nextOffset();
    if (!accept(bracket))
        return false;
    m_justEntered = true;
    if (++m_nesting > limits::nesting)
        reject(fmt::format("values are nested deeper than the limit of {} levels", limits::nesting));
    return true;
}

bool JsonScanner::nextItem()
{
    return nextBefore(']');
}

bool JsonScanner::nextKey(std::string& key)
{
    if (!nextBefore('}'))
        return false;
    key.clear();
    nextOffset();
    if (peek() != '"')
        expected("a key in double quotes");
    scanString(&key);
    nextOffset();
    if (!accept(':'))
        expected("':'");
    return !m_error;
}

std::size_t JsonScanner::nextOffset()
{
    for (char next = peek(); next == ' ' || next == '\n' || next == '\r' || next == '\t'; next = peek())
        ++m_offset;
    return m_offset;
}

void JsonScanner::reject(std::string cause)
{
    if (!m_error)
        m_error = errorAt(m_text, m_offset, std::move(cause));
    m_offset = m_text.size();
}

Result<> JsonScanner::finish()
{
    if (nextOffset() < m_text.size())
        expected("the end of the file");
    if (const std::size_t mark = !m_error                         ? std::string_view::npos
                                 : m_text.starts_with("<<<<<<< ") ? 0
                                                                  : m_text.find("\n<<<<<<< ");
        mark != std::string_view::npos)
        return Failure(
            errorAt(m_text, mark + (mark > 0 ? 1 : 0),
                    "it has git's conflict markers; choose a side, or run 'roomwright git-setup' and merge again"));
    if (m_error)
        return Failure(*m_error);
    return {};
}

bool JsonScanner::accept(char character)
{
    if (peek() != character)
        return false;
    ++m_offset;
    return true;
}

bool JsonScanner::acceptWord(std::string_view word)
{
    if (!m_text.substr(m_offset).starts_with(word))
        return false;
    m_offset += word.size();
    return true;
}

bool JsonScanner::nextBefore(char closing)
{
    const bool first = std::exchange(m_justEntered, false);
    nextOffset();
    if (accept(closing)) {
        --m_nesting;
        return false;
    }
    if (!first && !accept(','))
        expected(closing == ']' ? "',' or ']'" : "',' or '}'");
    return !m_error;
}

void JsonScanner::expected(std::string_view what)
{
    const std::string_view rest = m_text.substr(m_offset);
    if (rest.empty())
        reject(fmt::format("the text ends where {} should follow; it may have been cut short", what));
    else if (rest[0] > ' ' && rest[0] <= '~')
        reject(fmt::format("not valid JSON: expected {}, found '{}'", what, rest[0]));
    else
        reject(fmt::format("not valid JSON: expected {}", what));
}

void JsonScanner::scanValue(Json* out)
{
    const std::size_t start = m_offset;
    const char first = peek();
    if (first == '"') {
        std::string text;
        scanString(out ? &text : nullptr);
        if (out)
            *out = std::move(text);
    } else if (first == '-' || (first >= '0' && first <= '9')) {
        scanNumber();
        if (out)
            *out = Json::verbatim(std::string(m_text.substr(start, m_offset - start)));
    } else if (enter('[')) {
        if (out)
            *out = Json::array();
        while (nextItem())
            out ? void(out->push(read())) : skip();
    } else if (enter('{')) {
        if (out)
            *out = Json::object();
        for (std::string key; nextKey(key);)
            out ? void(out->add(key, read())) : skip();
    } else if (acceptWord("true") || acceptWord("false")) {
        if (out)
            *out = first == 't';
    } else if (!acceptWord("null")) {
        expected("a value");
    }
}

void JsonScanner::scanNumber()
{
    const auto digits = [this] {
        if (peek() < '0' || peek() > '9')
            expected("a digit");
        while (peek() >= '0' && peek() <= '9')
            ++m_offset;
    };
    accept('-');
    if (!accept('0'))
        digits();
    if (accept('.'))
        digits();
    if (accept('e') || accept('E')) {
        if (!accept('+'))
            accept('-');
        digits();
    }
}

void JsonScanner::scanString(std::string* out)
{
    accept('"');
    while (!m_error) {
        const std::size_t start = m_offset;
        m_offset += plainAsciiLength(m_text.substr(m_offset));
        for (auto byte = static_cast<unsigned char>(peek()); byte >= 0x20 && byte != '"' && byte != '\\';
             byte = static_cast<unsigned char>(peek())) {
            const std::size_t length = byte < 0x80 ? 1 : utf8Length(m_text.substr(m_offset));
            if (length == 0)
                return reject("the text is not UTF-8; save the file as UTF-8");
            m_offset += length;
        }
        if (out)
            *out += m_text.substr(start, m_offset - start);
        if (accept('"'))
            return;
        if (!accept('\\'))
            return expected("a closing quote");
        const char32_t character = scanEscape();
        if (out)
            appendUtf8(*out, character);
    }
}

char32_t JsonScanner::scanEscape()
{
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    if (const std::size_t index = letters.find(peek()); index != std::string_view::npos) {
        ++m_offset;
        return static_cast<unsigned char>(meanings[index]);
    }
    if (!accept('u')) {
        expected("an escape such as \\\\ or \\n");
        return 0;
    }
    const char32_t high = scanHexDigits();
    const std::size_t afterHigh = m_offset;
    if ((high & 0xFC00) != 0xD800 || !acceptWord("\\u"))
        return high;
    const char32_t low = scanHexDigits();
    if ((low & 0xFC00) == 0xDC00)
        return 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF);
    m_offset = afterHigh;
    return high;
}

char32_t JsonScanner::scanHexDigits()
{
    const std::string_view digits = m_text.substr(m_offset, 4);
    unsigned value = 0;
    const char* const end = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr;
    m_offset += end - digits.data();
    if (end - digits.data() != 4)
        expected("four hexadecimal digits");
    return value;
}

} // namespace rw
