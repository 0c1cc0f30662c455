#include "editor/features/assets/atlas_page.h"

#include "core/base/text.h"
#include "editor/document/document.h"
#include "editor/document/paths.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/tr.h"
#include "exporters/atlas/atlas_export.h"

namespace rw::editor {
QString AtlasTabPage::title() const
{
    return m_editor.document.hasProject() ? Tr::tr("Atlas") : "";
}

QString AtlasTabPage::hint() const
{
    return Tr::tr("'roomwright atlas' writes the same files from a terminal");
}

std::vector<Row> AtlasTabPage::buttons()
{
    const auto write = [&messages = m_editor.messages, packed = m_atlas](const QStringList& answers) {
        const Path path = typedPath(answers[0]);
        messages.writeAsking([atlas = *packed, path](Clobber clobber) { return writeAtlas(atlas, path, clobber); },
                             Tr::tr("Wrote the atlas to %1").with(path.string()));
    };
    const auto ask = [this, write] {
        const std::optional<Document::Home>& home = m_editor.document.home();
        m_editor.messages.prompt({Tr::tr("Write the atlas"),
                                  "",
                                  Tr::tr("Write"),
                                  {{"folderField", Tr::tr("Folder"), Prompt::Field::Kind::Folder,
                                    home ? shownPath(home->folder / "export") : suggestedFolder("atlas")}},
                                  write});
    };
    return {button(Tr::tr("Write PNG and JSON…"), ask, isPacked() && m_atlas)};
}

QString AtlasTabPage::summary() const
{
    if (!m_packed || m_packing.isBusy())
        return Tr::tr("Packing…");
    if (!m_atlas)
        return Tr::tr("Nothing is packed: %1").with(m_atlas.error().text());
    QString text = Tr::tr("%1, %2 of them different, fill %3 % of %4.")
                       .with(countOf(m_atlas->frames, "frame"), m_atlas->pictures, std::lround(m_atlas->filled * 100),
                             countOf(m_atlas->pages.size(), "page"));
    for (const Error& warning : m_atlas->warnings)
        text += '\n' + toQt(warning.text());
    return text;
}

void AtlasTabPage::addFields(Form& form)
{
    form.heading(Tr::tr("Atlas"));
    form.text(Tr::tr("File name"), m_options.name, "", keeping(m_options.name));
    form.integer(Tr::tr("Padding"), m_options.padding, "", keeping(m_options.padding));
    form.integer(Tr::tr("Extrusion"), m_options.extrusion, "", keeping(m_options.extrusion));
    form.integer(Tr::tr("Largest side"), m_options.largestSide, "", keeping(m_options.largestSide));
    form.flag(Tr::tr("Used tiles only"), m_options.usedOnly, "", keeping(m_options.usedOnly));
}

void AtlasTabPage::prepare()
{
    const std::pair wanted(project(), m_options);
    if (std::exchange(m_packed, wanted) == wanted)
        return;
    m_packing.start([wanted, &images = m_editor.images](
                        const CancelToken&) { return packAtlas(wanted.first, wanted.second, images); },
                    [this](Result<Atlas> atlas) {
                        m_atlas = std::move(atlas);
                        update();
                    });
}

std::vector<Row> AtlasTabPage::sheetRows() const
{
    std::vector<Row> rows;
    for (const auto& [image, description] : m_atlas ? m_atlas->pages : std::vector<AtlasPage>()) {
        const auto draw = [picture = image](const PaintContext& context, const Box& box) {
            const double fit = std::min({box.width / picture.width(), box.height / picture.height(), 4.0});
            const Box shown =
                Box::at(box.origin(), Vec(picture.width(), picture.height()) * (fit >= 1 ? std::floor(fit) : fit));
            context.drawChecks(shown);
            context.drawFitted(shown, picture);
        };
        rows.push_back(
            {.look = {.label = Phrase("%1, %2 × %3")
                                   .with(description["meta"]["image"].text(), image.width(), image.height())},
             .drawing = {draw}});
    }
    return rows;
}

} // namespace rw::editor
