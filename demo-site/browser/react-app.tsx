import { createElement, StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

const root = document.getElementById('app') as HTMLElement;
const { cottage, flat } = root.dataset;

function App() {
  const [code, setCode] = useState(cottage);
  return (
    <>
      <p>
        <button type="button" onClick={() => setCode(code === cottage ? flat : cottage)}>
          Show the other home
        </button>
      </p>
      {createElement('porchlight-chat', { mode: 'inline', code })}
    </>
  );
}

createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
