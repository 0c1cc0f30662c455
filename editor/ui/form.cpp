#include "editor/ui/form.h"

#include "core/base/text.h"
#include "core/geometry/shapes.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

template <class Value, class Spell>
std::optional<std::string> spelled(const std::optional<Value>& value, Spell spell)
{
    return value ? std::optional<std::string>(spell(*value)) : std::nullopt;
}

/// `parse` gives nothing for text that is not what is wanted.
template <class Value, class Parse>
Form::Edit<const std::string&> parsing(Form::Edit<Value> edit, const QString& wanted, Parse parse)
{
    return
        [edit = std::move(edit), wanted, parse](const Project& project, const std::string& typed) -> Result<Project> {
            const auto value = parse(typed);
            return value ? edit(project, static_cast<Value>(*value))
                         : failure(Tr::tr("'%1' is not %2").with(typed, wanted));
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
    const std::map<QString, QString> tips{{"actor", Tr::tr("Assign it to me")},
                                          {"back", Tr::tr("Rewind to its last change")},
                                          {"close", Tr::tr("Remove")},
                                          {"down", Tr::tr("Move down")},
                                          {"pencil", Tr::tr("Edit or rename")},
                                          {"play", Tr::tr("Run")},
                                          {"plus", Tr::tr("Add")},
                                          {"point", Tr::tr("Click it in the room")},
                                          {"tile", Tr::tr("Use the tile that is chosen in the Tiles panel")},
                                          {"random", Tr::tr("Another seed")},
                                          {"right", Tr::tr("Go to it")},
                                          {"trash", Tr::tr("Delete")},
                                          {"undo", Tr::tr("Back to the default")},
                                          {"up", Tr::tr("Move up")}};
    row.look.buttons.append(icon);
    row.look.tips.append(tips.at(icon));
}

std::function<void()> Form::applying(QString step, std::function<Result<Project>(const Project&)> edit) const
{
    return [&target = m_target, step = std::move(step), edit = std::move(edit)] {
        target.apply(step, edit(target.project()));
    };
}

void Form::addMenuLine(std::size_t index, const QString& text, std::function<void()> action)
{
    m_rows[index].menu = [line = menuRow(text, std::move(action))] { return std::vector{line}; };
}

void Form::heading(const QString& title)
{
    add({.look = {.label = title, .heading = true}});
}

void Form::button(const QString& label, const QString& caption, std::function<void()> action)
{
    add({.look = {.label = label, .detail = caption, .control = "button"}, .click = std::move(action)});
}

void Form::fact(const QString& label, QAnyStringView value)
{
    add({.look = {.label = label, .detail = value.toString()}});
}

void Form::note(const QString& text)
{
    add({.look = {.label = text, .control = "note"}});
}

void Form::fault(QAnyStringView text)
{
    add({.look = {.label = text.toString(), .control = "fault"}});
}

void Form::slider(const QString& label, double value, const Range& range, QString step, const Edit<double>& edit)
{
    number(label, value, step, edit);
    last().look.control = "slider";
    last().look.share = std::clamp((value - range.low) / (range.high - range.low), 0.0, 1.0);
    last().slide = [&target = m_target, range, step = std::move(step), edit](double share, bool done) {
        const double steps = std::round((range.low + share * (range.high - range.low)) / range.step);
        // Dividing gives the double nearest to the decimal, which multiplying by 0.01 does not.
        const Result<Project> edited = edit(target.project(), steps / std::round(1 / range.step));
        done ? target.apply(step, edited) : target.preview(edited);
    };
}

void Form::uses(const std::vector<std::string>& users)
{
    std::string all;
    for (const std::string& user : users)
        all += (all.empty() ? "" : ", ") + user;
    fact(Tr::tr("Used by"), users.empty() ? Tr::tr("nothing") : toQt(all));
}

void Form::text(const QString& label, const std::optional<std::string>& value, QString step,
                Edit<const std::string&> edit, QStringList choices)
{
    add({.look = {.label = label, .detail = toQt(value.value_or("")), .dimmed = !value, .choices = std::move(choices)},
         .commit = [&target = m_target, step = std::move(step), edit = std::move(edit)](const QString& typed) {
             target.apply(step, edit(target.project(), typed.trimmed().toStdString()));
         }});
}

void Form::name(const QString& label, const std::optional<std::string>& value, const std::vector<std::string>& names,
                QString step, Edit<const std::string&> edit)
{
    static const std::string none = Tr::tr("(none)").toStdString();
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

void Form::integer(const QString& label, std::optional<int> value, QString step, Edit<int> edit)
{
    text(label, spelled(value, formatNumber), std::move(step),
         parsing(std::move(edit), Tr::tr("a whole number of a usable size"), [](const std::string& typed) {
             const std::optional<long long> whole = parseInteger(typed);
             return whole && std::in_range<int>(*whole) ? whole : std::nullopt;
         }));
}

void Form::number(const QString& label, std::optional<double> value, QString step, Edit<double> edit)
{
    text(label, spelled(value, formatNumber), std::move(step),
         parsing(std::move(edit), Tr::tr("a number such as 1.5"), parseNumber));
}

void Form::percent(const QString& label, std::optional<double> value, QString step, Edit<double> edit)
{
    text(label, spelled(value, [](double share) { return fmt::format("{:g} %", share * 100); }), std::move(step),
         parsing(std::move(edit), Tr::tr("from 0 to 100 %"), [](std::string_view typed) {
             const double number =
                 parseNumber(typed.substr(0, typed.size() - (typed.ends_with('%') ? 1 : 0))).value_or(-1);
             return number >= 0 && number <= 100 ? std::optional(number / 100) : std::nullopt;
         }));
}

void Form::flag(const QString& label, std::optional<bool> value, QString step, Edit<bool> edit)
{
    text(label, spelled(value, [](bool on) { return on ? "true" : "false"; }), std::move(step),
         [edit = std::move(edit)](const Project& project, const std::string& typed) {
             return edit(project, typed == "true");
         });
    last().look.control = "check";
}

void Form::pick(const QString& label, const QStringList& captions, int chosen, std::function<void(int)> set)
{
    add({.look = {.label = label, .detail = captions.value(chosen), .choices = captions},
         .commit = [captions, set = std::move(set)](const QString& caption) {
             set(static_cast<int>(captions.indexOf(caption)));
         }});
}

void Form::option(const QString& label, bool value, std::function<void(bool)> set)
{
    flag(label, value, "", [set = std::move(set)](const Project& same, bool on) {
        set(on);
        return Result<Project>(same);
    });
}

void Form::pair(const QString& label, std::optional<Vec> value, QString step, Edit<Vec> edit)
{
    text(label, spelled(value, pairText), std::move(step),
         parsing(std::move(edit), Tr::tr("two numbers, such as 16, 8"), parsePair));
}

void Form::wholePair(const QString& label, Point value, QString step, Edit<Point> edit)
{
    text(label, pairText(value), std::move(step),
         parsing(std::move(edit), Tr::tr("two whole numbers, such as 16, 8"), [](const std::string& typed) {
             const std::optional<Vec> pair = parsePair(typed);
             return pair && *pair == Vec(floored(*pair)) ? pair : std::nullopt;
         }));
}

void Form::color(const QString& label, std::optional<Color> value, QString step, Edit<std::optional<Color>> edit)
{
    text(label, value ? value->text() : "", std::move(step),
         [edit = std::move(edit)](const Project& project, const std::string& typed) -> Result<Project> {
             const std::optional<Color> parsed = Color::parse(typed.starts_with('#') ? typed : '#' + typed);
             return parsed || typed.empty() ? edit(project, parsed)
                                            : failure(Tr::tr("'%1' is not a colour such as #ff8800").with(typed));
         });
    last().look.control = "color";
    last().look.swatch = value ? toQt(*value) : Qt::transparent;
}

} // namespace rw::editor
