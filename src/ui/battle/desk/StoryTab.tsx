import { useDesk } from '../context';
import { AudienceSelect, Part, Row } from './parts';

export function StoryTab() {
  const desk = useDesk();
  const audience = desk.narrationFor.value;
  async function narrate() {
    if (await desk.rule({ type: 'narrate', text: desk.narration.value.trim(), audience })) desk.narration.value = '';
  }
  return (
    <div class="leaf">
      <Part title="Narrate">
        <p class="note">It goes into the log, the replay and the report at this point in the battle.</p>
        <textarea
          aria-label="Narration"
          rows={8}
          placeholder="A klaxon starts up somewhere below, and the lamps turn red."
          value={desk.narration.value}
          onInput={({ currentTarget }) => {
            desk.narration.value = currentTarget.value;
          }}
        />
        <Row onSubmit={narrate}>
          <AudienceSelect audience={desk.narrationFor} />
          <button type="submit" class="button primary">
            Narrate
          </button>
        </Row>
      </Part>
    </div>
  );
}
