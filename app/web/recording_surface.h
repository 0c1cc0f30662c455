#pragma once

#include "core/json/json.h"
#include "core/mesh/drawing_3d.h"
#include "core/model/pixels.h"
#include "core/picture/surface.h"

#include <map>

namespace rw::web {

/// Writes down what is drawn as numbers, for page/screen.js to carry out: each command, and then its arguments.
class RecordingSurface : public Surface, public GraphicsDevice {
public:
    std::map<std::string, Size> imageSizes;
    std::vector<double> numbers;
    Json texts = Json::array();     ///< Each with its style. A command has its place here.
    Json newImages = Json::array(); ///< The next handles stand for these.

    Image image(const std::string& file, const std::optional<Color>& transparent, Color tint) override
    {
        const auto size = imageSizes.find(file);
        if (size == imageSizes.end())
            return {};
        const double clear = transparent ? static_cast<double>(pixelOf(*transparent)) : -1;
        const auto [known, isNew] =
            m_handles.try_emplace({file, clear, pixelOf(tint)}, static_cast<int>(m_handles.size()));
        if (isNew)
            newImages.push(Json().add("file", file).add("transparent", clear).add("tint", pixelOf(tint)));
        return {known->second, size->second};
    }
    void drawImage(const Image& image, const Rect& region, Flips flips, const Box& box) override
    {
        add(DrawImage, image.handle, region, flips, box);
    }
    void fillPattern(const Image& image, const Rect& area) override { add(FillPattern, image.handle, area); }
    void fill(const Box& box, Color color) override { add(Fill, pixelOf(color), box); }
    void drawPolygon(std::span<const Vec> corners, Color inside, Color line, double width) override
    {
        add(DrawPolygon, pixelOf(inside), pixelOf(line), width, corners.size());
        for (const Vec corner : corners)
            add(corner.x, corner.y);
    }
    void drawText(const Box& box, const std::string& text, const TextStyle& style) override
    {
        add(DrawText, texts.items().size(), box);
        Json json = Json()
                        .add("text", text)
                        .add("font", style.font)
                        .add("size", style.pixelSize)
                        .add("color", pixelOf(style.color));
        json.add("across", static_cast<int>(style.across)).add("down", static_cast<int>(style.down));
        texts.push(json.add("bold", style.bold).add("italic", style.italic).add("wrap", style.wrap));
    }
    void save() override { add(Save); }
    void restore() override { add(Restore); }
    void place(Vec origin, double degrees, Vec scale) override
    {
        add(Place, origin.x, origin.y, degrees, scale.x, scale.y);
    }
    void clip(const Rect& area) override { add(Clip, area); }
    void fade(double opacity) override { add(Fade, opacity); }

    unsigned addGeometry(const Mesh::Part& part) override
    {
        add(AddGeometry, ++m_lastHandle, part.vertices.size(), part.indices.size());
        for (const Vertex& vertex : part.vertices)
            add(vertex.position, vertex.normal, vertex.color, vertex.uv);
        numbers.insert(numbers.end(), part.indices.begin(), part.indices.end());
        return m_lastHandle;
    }

    unsigned addTexture(const Texture& texture) override
    {
        const Size size = texture.sizeOn(*this);
        add(BeginTexture, size, texture.smooth);
        texture.draw(*this, Box::at({}, size));
        add(EndTexture, ++m_lastHandle, texture.smooth);
        return m_lastHandle;
    }

    void dropGeometry(unsigned geometry) override { add(Drop, geometry); }
    void dropTexture(unsigned texture) override { add(Drop, texture); }

    void draw(const Frame3d& frame, const Scene& scene, std::span<const Call> calls) override
    {
        const Array2D<std::uint32_t>& lights = frame.lights.texels;
        add(DrawScene, frame.camera.viewport, pixelOf(frame.background), lights.area.size());
        numbers.insert(numbers.end(), lights.cells.begin(), lights.cells.end());
        add(scene.camera, scene.lightPlace, scene.fogColor, scene.fogRange, calls.size());
        for (const Call& call : calls)
            add(call.geometry, call.texture, call.cutOut, call.twoSided, call.model, call.ambient, call.tint);
    }

private:
    enum Command {
        DrawImage,
        FillPattern,
        Fill,
        DrawPolygon,
        DrawText,
        Save,
        Restore,
        Place,
        Clip,
        Fade,
        AddGeometry,
        BeginTexture,
        EndTexture,
        Drop,
        DrawScene
    };

    template <class T>
    void addOne(const T& value)
    {
        if constexpr (requires { value.width; }) {
            add(value.x, value.y, value.width, value.height);
        } else if constexpr (requires { T::length(); }) {
            for (int index = 0; index < T::length(); ++index)
                addOne(value[index]);
        } else {
            numbers.push_back(static_cast<double>(value));
        }
    }
    void add(const auto&... values) { (addOne(values), ...); }

    std::map<std::tuple<std::string, double, Pixel>, int> m_handles;
    unsigned m_lastHandle = 0; ///< Of a geometry or a texture.
};

} // namespace rw::web
