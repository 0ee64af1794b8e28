import { type Embeds, type Page, widgetTag } from './page.ts';

export const listing = (embeds: Embeds): Page => ({
  title: 'Heron Cottage',
  body: `
<img class="hero" src="/coast.svg" width="1200" height="480" alt="A drawing of a white cottage above the sea at dusk, its porch light on">
<div class="columns">
  <article>
    <p class="kicker">Cornwall · demo listing</p>
    <h1>Heron Cottage</h1>
    <p class="lead">A whitewashed cottage at the end of a lane, ten minutes on foot from the beach. Come in from the coast path, light the wood burner and let the dog dry off.</p>
    <h2>What is here</h2>
    <ul class="amenities">
      <li>Wood burner, logs included</li><li>Walled garden</li><li>Full kitchen</li>
      <li>Parking for two cars</li><li>Dogs welcome</li><li>Cot and high chair</li>
    </ul>
  </article>
  <aside>
    <h2>Wondering about something?</h2>
    <p>Ask in English, Spanish, French or German. The chat in the corner is one script tag.</p>
    <button type="button" onclick="Porchlight.ask(this.textContent)">Can we bring a dog?</button>
    <button type="button" onclick="Porchlight.ask(this.textContent)">Wo kann ich parken?</button>
    <button type="button" onclick="Porchlight.ask(this.textContent)">Anything to do with kids when it rains?</button>
  </aside>
</div>
${widgetTag(embeds, 'data-color="#1f5f6b"')}`,
});
