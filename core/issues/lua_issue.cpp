#include "core/base/text.h"
#include "core/issues/issue_files.h"

#include <charconv>
#include <set>
#include <utility>

namespace rw {
namespace {

struct Token {
    enum class Kind { End, Word, Text, Mark };

    Kind kind = Kind::End;
    std::string text;
    std::size_t offset = 0;

    bool is(std::string_view spelling) const { return kind != Kind::Text && text == spelling; }
};

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

/// Lua's words, strings and comments, which is all of it that an issue needs.
class Lexer {
public:
    explicit Lexer(std::string_view text) : m_text(text) {}

    Result<std::vector<Token>> tokens()
    {
        std::vector<Token> all;
        for (m_at = m_text.find_first_not_of(blanks); m_at < m_text.size();
             m_at = m_text.find_first_not_of(blanks, m_at)) {
            const std::size_t start = m_at;
            const bool comment = rest().starts_with("--");
            m_at += comment ? 2 : 0;
            const std::size_t level = rest().find_first_not_of('=', 1);
            const bool isLong = rest().starts_with('[') && level < rest().size() && rest()[level] == '[';
            if (isLong || (!comment && (m_text[m_at] == '"' || m_text[m_at] == '\''))) {
                const std::optional<std::string> text = isLong ? longText(level - 1) : quotedText();
                if (!text)
                    return Failure(errorAt(m_text, start, "this string or comment is never closed"));
                if (!comment)
                    all.push_back({Token::Kind::Text, *text, start});
            } else if (comment) {
                m_at = std::min(m_text.find_first_of("\r\n", m_at), m_text.size());
            } else {
                all.push_back(word());
            }
        }
        all.push_back({.offset = m_text.size()});
        return all;
    }

private:
    static constexpr std::string_view blanks = " \t\r\n";

    std::string_view rest() const { return m_text.substr(m_at); }

    Token word()
    {
        const std::size_t start = m_at;
        const bool number = isDigit(m_text[start]);
        const auto continues = [number](char each) {
            return isDigit(each) || each == '_' || ((each | 32) >= 'a' && (each | 32) <= 'z')
                   || (number && each == '.');
        };
        while (m_at < m_text.size() && continues(m_text[m_at]))
            ++m_at;
        const Token::Kind kind = m_at > start ? Token::Kind::Word : Token::Kind::Mark;
        m_at += kind == Token::Kind::Word ? 0 : rest().starts_with("..") ? 2 : 1;
        return {kind, std::string(m_text.substr(start, m_at - start)), start};
    }

    std::optional<std::string> longText(std::size_t level)
    {
        m_at += level + 2;
        const std::size_t end = rest().find(']' + std::string(level, '=') + ']');
        if (end == std::string_view::npos)
            return std::nullopt;
        std::string text(rest().substr(0, end));
        m_at += end + level + 2;
        std::erase(text, '\r');
        return text.substr(text.starts_with('\n') ? 1 : 0);
    }

    unsigned number(int base, std::size_t mostDigits)
    {
        unsigned value = 0;
        const std::span<const char> digits = rest().substr(0, mostDigits);
        m_at += std::from_chars(digits.data(), digits.data() + digits.size(), value, base).ptr - digits.data();
        return value;
    }

    void addEscape(std::string& text)
    {
        constexpr std::string_view letters = "abfnrtv";
        if (isDigit(m_text[m_at])) {
            text += static_cast<char>(number(10, 3));
            return;
        }
        const char letter = m_text[m_at++];
        if (letter == 'x') {
            text += static_cast<char>(number(16, 2));
        } else if (letter == 'u' && rest().starts_with('{')) {
            ++m_at;
            appendUtf8(text, number(16, 6));
            m_at += rest().starts_with('}') ? 1 : 0;
        } else if (letter == 'z') {
            m_at = std::min(m_text.find_first_not_of(blanks, m_at), m_text.size());
        } else {
            m_at += letter == '\r' && rest().starts_with('\n') ? 1 : 0;
            text += letter == '\r'                                   ? '\n'
                    : letters.find(letter) != std::string_view::npos ? "\a\b\f\n\r\t\v"[letters.find(letter)]
                                                                     : letter;
        }
    }

    std::optional<std::string> quotedText()
    {
        const char quote = m_text[m_at++];
        for (std::string text; m_at < m_text.size() && m_text[m_at] != '\n';) {
            const char character = m_text[m_at++];
            if (character == quote)
                return text;
            if (character == '\\' && m_at < m_text.size())
                addEscape(text);
            else
                text += character;
        }
        return std::nullopt;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

/// Takes strings, numbers and lists of them. Anything that would have to be run is not a value.
class Reader {
public:
    explicit Reader(std::vector<Token> tokens) : m_tokens(std::move(tokens)) {}

    const Token& peek(std::size_t ahead = 0) const { return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)]; }
    const Token& take() { return m_tokens[std::min(m_next++, m_tokens.size() - 1)]; }

    bool accept(std::initializer_list<std::string_view> spellings)
    {
        std::size_t count = 0;
        if (!std::ranges::all_of(spellings, [&](std::string_view each) { return peek(count++).is(each); }))
            return false;
        m_next += count;
        return true;
    }

    std::optional<std::string> text()
    {
        std::string all = accept({"-"}) ? "-" : "";
        do {
            if (const Token& token = peek();
                token.kind != Token::Kind::Text && !parseNumber(token.text) && !token.is("nil"))
                return std::nullopt;
            all += peek().is("nil") ? "" : peek().text;
            take();
        } while (accept({".."}));
        return all;
    }

    std::optional<std::vector<std::string>> list()
    {
        const bool braced = accept({"{"});
        std::vector<std::string> items;
        while (braced ? !accept({"}"}) : items.empty()) {
            if (accept({"["}) && !(text() && accept({"]", "="})))
                return std::nullopt;
            const std::optional<std::string> item = text();
            if (!item || (braced && !accept({","}) && !accept({";"}) && !peek().is("}")))
                return std::nullopt;
            items.push_back(*item);
        }
        return items;
    }

private:
    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
};

void setStatus(Issue& issue, const std::string& written)
{
    static const std::set<std::string> closed{"closed",    "done",    "fixed",     "resolved", "complete",
                                              "completed", "wontfix", "won't fix", "rejected", "duplicate"};
    const std::string word = foldCase(trimmed(written));
    issue.status = closed.contains(word)                                       ? Status::Closed
                   : word == "doing" || word == "in progress" || word == "wip" ? Status::Doing
                                                                               : Status::Open;
    if (!word.empty() && !statusWords.parse(word))
        issue.labels.push_back(word);
}

/// Returns why it cannot be taken; empty if it was.
std::string assign(Issue& issue, const std::string& key, const std::vector<std::string>& values)
{
    const std::string text = values.empty() ? "" : values.front();
    const std::optional<long long> whole = parseInteger(text);
    if (key == "log") {
        for (const std::string& entry : values) {
            if (!entry.empty())
                issue.log.push_back({parseTime(entry.substr(0, 10)).value_or(""), entry});
        }
    } else if (key == "status") {
        setStatus(issue, text);
    } else if (key == "date" && (text.empty() || parseTime(text))) {
        issue.created = parseTime(text).value_or("");
    } else if (key == "sev" && whole >= 0 && whole <= highestSeverity) {
        issue.severity = static_cast<int>(*whole);
    } else if (key == "name" || key == "type" || key == "desc") {
        (key == "name" ? issue.title : key == "type" ? issue.type : issue.description) = text;
    } else if (!text.empty()) {
        return key == "date"  ? "is not a date such as 2020/05/14"
               : key == "sev" ? "is not a severity"
                              : "has no counterpart";
    }
    return {};
}

} // namespace

Result<Issue> readLuaIssue(std::string_view text, Warnings& warnings)
{
    RW_TRY(std::vector<Token> tokens, Lexer(text).tokens());
    Reader reader(std::move(tokens));
    Issue issue;
    std::string unplaced;
    bool warnedOfCode = false;
    while (reader.peek().kind != Token::Kind::End) {
        const std::size_t offset = reader.peek().offset;
        if (reader.accept({"local"}) || reader.accept({"i", "=", "{", "}"}) || reader.accept({"i", "=", "..", "."})
            || reader.accept({"return", "i"}) || reader.accept({";"}))
            continue;
        const bool inserts = reader.accept({"table", ".", "insert", "(", "i", ".", "log", ","});
        if (!inserts && !reader.accept({"i", "."})) {
            reader.take();
            if (!std::exchange(warnedOfCode, true))
                warnings.push_back(
                    errorAt(text, offset, "this is not an assignment to the issue; it is passed over, and is not run"));
            continue;
        }
        const std::string key = inserts ? "log" : reader.take().text;
        if (reader.accept({"["})) {
            while (reader.peek().kind != Token::Kind::End && !reader.take().is("]")) {
            }
        }
        const std::optional<std::vector<std::string>> values =
            inserts || reader.accept({"="}) ? reader.list() : std::nullopt;
        if (!values || (inserts && !reader.accept({")"})))
            return Failure(errorAt(
                text, reader.peek().offset,
                fmt::format("i.{} must be given a string, a number or a list of them; the file is read, and never run",
                            key)));
        if (const std::string complaint = assign(issue, key, *values); !complaint.empty()) {
            warnings.push_back(
                errorAt(text, offset, fmt::format("i.{} {}, and is added to the description", key, complaint)));
            for (const std::string& value : *values)
                unplaced += fmt::format("\n{}: {}", key, value);
        }
    }
    issue.description += unplaced;
    if (trimmed(issue.title).empty())
        return fail("it gives no i.name");
    RW_CHECK(checkIssue(issue));
    return issue;
}

} // namespace rw
