#include "editor/features/tools/generator_page.h"

#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/model/names.h"
#include "core/render/compositor.h"
#include "core/render/qt_types.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/tr.h"

#include <QPainter>

namespace rw::editor {
namespace {

QImage previewOf(const ResolvedRoom& room, ImageLibrary& images)
{
    constexpr int longestSide = 2048;
    const Size size = room.room->pixelSize();
    int level = 0;
    while (std::max(size.x, size.y) >> level > longestSide)
        ++level;
    return pictureOf(room, alignedToLevel(Rect::at({}, size), level), level, {}, images);
}

void markObjects(const PaintContext& context, const Box& box, const ResolvedRoom& room)
{
    const double scale = box.width / room.room->pixelSize().x;
    context.painter.setRenderHint(QPainter::Antialiasing);
    forEachObject(*room.room, [&](const Layer&, const Object& object) {
        const ObjectClass* kind = room.settings->classNamed(object.className);
        const Box plate = Box::at(box.origin() + object.toRoom(object.localBox().centre()) * scale - 8.0, Vec(16));
        context.painter.setPen(Qt::black);
        context.painter.setBrush(kind ? toQt(kind->color) : QColor(Qt::white));
        context.painter.drawEllipse(toQt(plate));
        context.drawText(plate, toQt(object.className).left(1).toUpper(), Qt::black);
    });
}

} // namespace

GeneratorPage::GeneratorPage(EditorContext& editor, ScriptRunner& runner, std::string script)
    : TabPage(editor), m_runner(runner), m_name(std::move(script)), m_tool(tools::describeTool(project(), m_name))
{
}

QString GeneratorPage::title() const
{
    return project().tools.contains(m_name) ? Tr::tr("Generate: %1").with(m_tool.title) : QString();
}

QString GeneratorPage::hint() const
{
    return Tr::tr("The preview follows the parameters in the inspector, and the script  ·  Objects are marked by their "
                  "class's letter");
}

QString GeneratorPage::fault() const
{
    return m_picture ? QString() : toQt(m_picture.error().text());
}

std::string GeneratorPage::valueOf(const tools::Parameter& parameter) const
{
    const auto found = m_values.find(parameter.name);
    return found != m_values.end() && parameter.parse(found->second) ? found->second : parameter.initial.text();
}

void GeneratorPage::prepare()
{
    const Project& now = m_editor.document.committed();
    const bool isOther = std::exchange(m_project, now) != now;
    // While the script does not load, its form stays.
    if (const tools::Tool tool = isOther ? tools::describeTool(now, m_name) : m_tool; !tool.error)
        m_tool = tool;
    std::vector<std::string> words;
    words.reserve(m_tool.parameters.size());
    for (const tools::Parameter& parameter : m_tool.parameters)
        words.push_back(fmt::format("{}={}", parameter.name, valueOf(parameter)));
    if (std::exchange(m_words, words) == words && !isOther)
        return;
    const auto draw = [now, words, name = m_name,
                       &images = m_editor.images](const CancelToken& token) -> Result<Picture> {
        const std::string room = unusedName(name, now.rooms);
        RW_TRY(const tools::Outcome made,
               tools::runGenerator(now, tools::Source::of(now, name), room, words,
                                   {.goesOn = [&token] { return !token.isCancelled(); }}, tools::Asked::No));
        const std::shared_ptr<const ResolvedRoom> resolved = Resolver(made.project).room(room);
        return resolved ? Result<Picture>({previewOf(*resolved, images), resolved})
                        : fail("the script has renamed or removed its room, so there is no preview");
    };
    m_job.start(
        draw,
        [this](Result<Picture> picture) {
            m_picture = std::move(picture);
            update();
        },
        Older::Finish);
}

std::vector<Row> GeneratorPage::buttons()
{
    const auto nextSeed = [this] {
        m_values["seed"] = formatNumber(parseNumber(valueOf(m_tool.parameters.front())).value_or(0) + 1);
    };
    return {button(Tr::tr("Another Seed"), nextSeed, m_tool.isGenerator),
            button(
                Tr::tr("Make a Room…"), [this] { makeRoom(); }, m_tool.isGenerator),
            button(Tr::tr("Edit the Script"), [this] { m_editor.tabs.show("tool", m_name); })};
}

std::vector<Row> GeneratorPage::previewRows() const
{
    if (!m_picture || !m_picture->room)
        return {};
    const auto draw = [picture = *m_picture](const PaintContext& context, const Box& box) {
        markObjects(context, context.drawFitted(box, picture.image), *picture.room);
    };
    return {{.look = {.label = Tr::tr("Preview")}, .drawing = {draw}}};
}

void GeneratorPage::addFields(Form& form)
{
    using enum tools::Parameter::Type;
    form.heading(toQt(m_tool.title));
    for (const tools::Parameter& parameter : m_tool.parameters) {
        const auto set = [this, parameter](const Project& same, const std::string& typed) -> Result<Project> {
            RW_CHECK(parameter.parse(typed));
            m_values[parameter.name] = typed;
            return same;
        };
        const QString label = toQt(parameter.title);
        const std::string value = valueOf(parameter);
        if (parameter.type == Flag) {
            form.flag(label, value == "true", "",
                      [set](const Project& same, bool on) { return set(same, on ? "true" : "false"); });
        } else if (parameter.type <= Number && parameter.least && parameter.most > parameter.least) {
            const double step = parameter.type == Integer
                                    ? 1
                                    : std::pow(10, std::floor(std::log10(*parameter.most - *parameter.least)) - 1);
            form.slider(
                label, parseNumber(value).value_or(0), {*parameter.least, *parameter.most, step}, "",
                [set](const Project& same, double number) { return set(same, fmt::format("{:.12g}", number)); });
        } else {
            QStringList choices;
            for (const std::string& choice : parameter.choices)
                choices.append(toQt(choice));
            form.text(label, value, "", set, choices);
        }
    }
}

void GeneratorPage::makeRoom()
{
    const auto add = [&editor = m_editor, &runner = m_runner, script = m_name,
                      words = m_words](const std::string& room) {
        const auto work = [script, room, words](const Project& before, const tools::Host& host) {
            return tools::runGenerator(before, tools::Source::of(before, script), room, words, host, tools::Asked::Yes);
        };
        runner.run(Tr::tr("Generate %1").with(room), work,
                   [&editor, room] { editor.navigator.reveal(Subject{Subject::Kind::Room, room}); });
    };
    m_editor.messages.prompt(Tr::tr("New room, named:"), toQt(unusedName(m_name, project().rooms)), add);
}

} // namespace rw::editor
