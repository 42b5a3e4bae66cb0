import { StrictMode } from 'react';
import { Landing } from '../app/landing';
import { useDocumentAppearance } from '../app/use-document-appearance';
import './standalone.css';

export function StandaloneLanding() {
  useDocumentAppearance();
  return (
    <StrictMode>
      <div className="app standalone">
        <Landing />
      </div>
    </StrictMode>
  );
}
