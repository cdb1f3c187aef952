#nullable enable

using System;
using System.ComponentModel;
using System.Globalization;

namespace DiceCore.Saving
{
    /// <summary>Offers a type's <see cref="TextForm"/> to Json.NET, and to whatever else uses type converters.</summary>
    internal sealed class TextConverter : TypeConverter
    {
        private readonly Type type;

        [Preserve]
        public TextConverter(Type type) => this.type = type;

        public override bool CanConvertFrom(ITypeDescriptorContext? context, Type sourceType) => sourceType == typeof(string);

        // Players' saves hold these four as objects. If Json.NET were told that they convert to text, it
        // would refuse every such object. It reads text either way.
        public override bool CanConvertTo(ITypeDescriptorContext? context, Type? destinationType) =>
            destinationType == typeof(string)
            && type != typeof(DiceRoll) && type != typeof(DiceTotal) && type != typeof(RandomState) && type != typeof(DiceNotation);

        public override object? ConvertFrom(ITypeDescriptorContext? context, CultureInfo? culture, object value) =>
            value is string text ? TextForm.Of(type).Read(text) : base.ConvertFrom(context, culture, value);

        public override object? ConvertTo(ITypeDescriptorContext? context, CultureInfo? culture, object? value, Type destinationType) =>
            destinationType == typeof(string) && value?.GetType() == type
                ? TextForm.Of(type).Write(value)
                : base.ConvertTo(context, culture, value, destinationType);
    }
}
