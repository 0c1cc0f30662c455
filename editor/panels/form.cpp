#include "editor/panels/form.h"

#include "core/base/text.h"
#include "core/geometry/shapes.h"

namespace rw::editor {
namespace {

template <class Value, class Spell>
std::optional<std::string> spelled(const std::optional<Value>& value, Spell spell)
{
    return value ? std::optional<std::string>(spell(*value)) : std::nullopt;
}

/// `parse` gives nothing for text that is not what is wanted.
template <class Value, class Parse>
Form::Edit<const std::string&> parsing(Form::Edit<Value> edit, const char* wanted, Parse parse)
{
    return
        [edit = std::move(edit), wanted, parse](const Project& project, const std::string& typed) -> Result<Project> {
            const auto value = parse(typed);
            return value ? edit(project, static_cast<Value>(*value)) : fail("'{}' is not {}", typed, wanted);
        };
}

std::string pairText(Vec pair)
{
    return fmt::format("{}, {}", formatNumber(pair.x), formatNumber(pair.y));
}

} // namespace

void Form::addIcon(const QString& icon, std::function<void()> action, std::optional<std::size_t> index)
{
    Row& row = index ? m_rows[*index] : last();
    row.pressButton = [earlier = row.pressButton, own = row.look.buttons.size(),
                       action = std::move(action)](int button) { button == own ? action() : earlier(button); };
    static const std::map<QString, QString> tips{{"close", "Remove"},
                                                 {"down", "Move down"},
                                                 {"pencil", "Edit or rename"},
                                                 {"plus", "Add"},
                                                 {"point", "Click it in the room"},
                                                 {"random", "Another seed"},
                                                 {"right", "Go to it"},
                                                 {"trash", "Delete"},
                                                 {"undo", "Back to the default"},
                                                 {"up", "Move up"}};
    row.look.buttons.append(icon);
    row.look.tips.append(tips.at(icon));
}

std::function<void()> Form::applying(std::string step, std::function<Result<Project>(const Project&)> edit) const
{
    return [&document = m_document, step = std::move(step), edit = std::move(edit)] {
        document.apply(step, edit(document.committed()));
    };
}

void Form::heading(const QString& title)
{
    add({.look = {.label = title, .heading = true}});
}

void Form::button(const QString& label, const QString& caption, std::function<void()> action)
{
    add({.look = {.label = label, .detail = caption, .control = "button"}, .click = std::move(action)});
}

void Form::fact(const QString& label, const std::string& value)
{
    add({.look = {.label = label, .detail = toQt(value)}});
}

void Form::fault(const std::string& text)
{
    add({.look = {.label = toQt(text), .control = "fault"}});
}

void Form::slider(const QString& label, double value, const Range& range, std::string step, const Edit<double>& edit)
{
    number(label, value, step, edit);
    last().look.control = "slider";
    last().look.share = std::clamp((value - range.low) / (range.high - range.low), 0.0, 1.0);
    last().slide = [&document = m_document, range, step = std::move(step), edit](double share, bool done) {
        const double steps = std::round((range.low + share * (range.high - range.low)) / range.step);
        // Dividing gives the double nearest to the decimal, which multiplying by 0.01 does not.
        const Result<Project> edited = edit(document.committed(), steps / std::round(1 / range.step));
        done ? document.apply(step, edited) : document.preview(edited);
    };
}

void Form::uses(const std::vector<std::string>& users)
{
    std::string all;
    for (const std::string& user : users)
        all += (all.empty() ? "" : ", ") + user;
    fact("Used by", users.empty() ? "nothing" : all);
}

void Form::text(const QString& label, const std::optional<std::string>& value, std::string step,
                Edit<const std::string&> edit, QStringList choices)
{
    add({.look = {.label = label, .detail = toQt(value.value_or("")), .dimmed = !value, .choices = std::move(choices)},
         .commit = [&document = m_document, step = std::move(step), edit = std::move(edit)](const QString& typed) {
             document.apply(step, edit(document.committed(), typed.trimmed().toStdString()));
         }});
}

void Form::name(const QString& label, const std::optional<std::string>& value, const std::vector<std::string>& names,
                std::string step, Edit<const std::string&> edit)
{
    static const std::string none = "(none)";
    QStringList choices{toQt(none)};
    for (const std::string& each : names)
        choices.append(toQt(each));
    text(
        label, value == "" ? none : value, std::move(step),
        [edit = std::move(edit)](const Project& project, const std::string& chosen) {
            return edit(project, chosen == none ? "" : chosen);
        },
        choices);
}

void Form::integer(const QString& label, std::optional<int> value, std::string step, Edit<int> edit)
{
    text(label, spelled(value, formatNumber), std::move(step),
         parsing(std::move(edit), "a whole number of a usable size", [](const std::string& typed) {
             const std::optional<long long> whole = parseInteger(typed);
             return whole && std::in_range<int>(*whole) ? whole : std::nullopt;
         }));
}

void Form::number(const QString& label, std::optional<double> value, std::string step, Edit<double> edit)
{
    text(label, spelled(value, formatNumber), std::move(step),
         parsing(std::move(edit), "a number such as 1.5", parseNumber));
}

void Form::percent(const QString& label, std::optional<double> value, std::string step, Edit<double> edit)
{
    text(label, spelled(value, [](double share) { return fmt::format("{:g} %", share * 100); }), std::move(step),
         parsing(std::move(edit), "from 0 to 100 %", [](std::string_view typed) {
             const double number =
                 parseNumber(typed.substr(0, typed.size() - (typed.ends_with('%') ? 1 : 0))).value_or(-1);
             return number >= 0 && number <= 100 ? std::optional(number / 100) : std::nullopt;
         }));
}

void Form::flag(const QString& label, std::optional<bool> value, std::string step, Edit<bool> edit)
{
    text(label, spelled(value, [](bool on) { return on ? "true" : "false"; }), std::move(step),
         [edit = std::move(edit)](const Project& project, const std::string& typed) {
             return edit(project, typed == "true");
         });
    last().look.control = "check";
}

void Form::option(const QString& label, bool value, std::function<void(bool)> set)
{
    flag(label, value, "", [set = std::move(set)](const Project& same, bool on) {
        set(on);
        return Result<Project>(same);
    });
}

void Form::pair(const QString& label, std::optional<Vec> value, std::string step, Edit<Vec> edit)
{
    text(label, spelled(value, pairText), std::move(step),
         parsing(std::move(edit), "two numbers, such as 16, 8", parsePair));
}

void Form::wholePair(const QString& label, Point value, std::string step, Edit<Point> edit)
{
    text(label, pairText(value), std::move(step),
         parsing(std::move(edit), "two whole numbers, such as 16, 8", [](const std::string& typed) {
             const std::optional<Vec> pair = parsePair(typed);
             return pair && *pair == Vec(floored(*pair)) ? pair : std::nullopt;
         }));
}

void Form::color(const QString& label, std::optional<Color> value, std::string step, Edit<std::optional<Color>> edit)
{
    text(label, value ? value->text() : "", std::move(step),
         [edit = std::move(edit)](const Project& project, const std::string& typed) -> Result<Project> {
             const std::optional<Color> parsed = Color::parse(typed.starts_with('#') ? typed : '#' + typed);
             return parsed || typed.empty() ? edit(project, parsed)
                                            : fail("'{}' is not a colour such as #ff8800", typed);
         });
    last().look.control = "color";
    last().look.swatch = value ? toQt(*value) : Qt::transparent;
}

} // namespace rw::editor
