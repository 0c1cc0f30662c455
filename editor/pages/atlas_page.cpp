#include "core/base/text.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/session/paths.h"
#include "editor/shell/workspace.h"
#include "exporters/atlas/atlas_export.h"

namespace rw::editor {
namespace {

class AtlasPage : public Page {
public:
    using Page::Page;

    std::string key() const override { return "atlas"; }
    QString title() const override { return "Atlas"; }
    bool editsProject() const override { return false; }
    QString icon() const override { return "atlas"; }
    QString hint() const override { return "'roomwright atlas' writes the same files from a terminal"; }

    std::vector<Row> buttons() override
    {
        const auto write = [this](const std::string& folder) {
            const Path path = typedPath(toQt(folder));
            m_app.messages.writeAsking(
                [atlas = *m_atlas, path](Clobber clobber) { return writeAtlas(atlas, path, clobber); },
                "Wrote the atlas to " + path.string());
        };
        const auto ask = [this, write] {
            const std::optional<Document::Home>& home = m_app.document.home();
            m_app.messages.prompt("Write the atlas into this folder:",
                                  home ? shownPath(home->folder / "export") : suggestedFolder("atlas"), write);
        };
        return {button("Write PNG and JSON…", ask, isPacked() && m_atlas)};
    }

    void layOut(Sheet& sheet) override
    {
        if (!isPacked()) {
            pack();
            return sheet.note("Packing…");
        }
        if (!m_atlas)
            return sheet.note(toQt("Nothing is packed: " + m_atlas.error().text()));
        sheet.note(toQt(fmt::format("{}, {} of them different, fill {:.0f} % of {}.", countOf(m_atlas->frames, "frame"),
                                    m_atlas->pictures, m_atlas->filled * 100, countOf(m_atlas->pages.size(), "page"))));
        for (const Error& warning : m_atlas->warnings)
            sheet.note(toQt(warning.text()));
        for (const auto& [image, description] : m_atlas->pages) {
            const Vec natural(image.width(), image.height());
            const double fit = std::min({sheet.space().x / natural.x, (sheet.space().y - 60) / natural.y, 4.0});
            sheet.heading(toQt(fmt::format("{}, {} × {}", description["meta"]["image"].text(), natural.x, natural.y)));
            sheet.add("page", natural * (fit >= 1 ? std::floor(fit) : std::max(fit, 0.05)),
                      [picture = image](const Easel& easel, const Box& box) {
                          easel.drawChecks(box);
                          easel.drawFitted(box, picture);
                      });
        }
    }

    void addFields(Form& form) override
    {
        form.heading("Atlas");
        form.text("File name", m_options.name, "", keeping(m_options.name));
        form.integer("Padding", m_options.padding, "", keeping(m_options.padding));
        form.integer("Extrusion", m_options.extrusion, "", keeping(m_options.extrusion));
        form.integer("Largest side", m_options.largestSide, "", keeping(m_options.largestSide));
        form.flag("Used tiles only", m_options.usedOnly, "", keeping(m_options.usedOnly));
    }

private:
    bool isPacked() const { return m_packed && m_packed->first == project() && m_packed->second == m_options; }

    void pack()
    {
        // Not at once: this is called while the window is being laid out.
        const auto start = [this, tab = m_app.tabs.sharedPage()] {
            if (m_app.task.isRunning() || m_app.tabs.page() != this || isPacked())
                return;
            m_app.task.start("Packing the atlas", Task::Cancel::Refused,
                             [this, tab, inputs = std::pair(project(), m_options)]() -> Task::Finish {
                                 return
                                     [this, tab, inputs, atlas = packAtlas(inputs.first, inputs.second, m_app.images)] {
                                         m_packed = inputs;
                                         m_atlas = atlas;
                                         emit m_app.tabs.pageChanged();
                                     };
                             });
        };
        QMetaObject::invokeMethod(&m_app, start, Qt::QueuedConnection);
    }

    AtlasOptions m_options;
    std::optional<std::pair<Project, AtlasOptions>> m_packed;
    Result<Atlas> m_atlas;
};

} // namespace

std::shared_ptr<Page> makeAtlasPage(Workspace& app)
{
    return std::make_shared<AtlasPage>(app);
}

} // namespace rw::editor
